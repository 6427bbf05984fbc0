import { skin } from "../../../core/twists/shed.ts";
import { assertEquals } from "../../assert.ts";
import { causesOf, play, start } from "../support/picture.ts";
import { assertStage, cellsOf } from "../support/staged.ts";

const LEGEND = { s: { tile: skin } };
const shed = (picture) => start("classic", picture, { twists: ["shed"] });
const FIELD = `
  > A * . . . . .
  . . . . . . . .`;

Deno.test("shed: after a meal the tail leaves as much skin as the snake is long", () => {
  const game = play(shed(FIELD), "RRRRRR");
  assertStage(
    game,
    `
    s s s . . > > A
    . . . . . . . .`,
    LEGEND,
  );
  assertEquals(causesOf(play(game, "DLLLLLU")), ["skin"]);
});

Deno.test("shed: each cell of skin lies for 30 turns", () => {
  const game = play(shed(FIELD), "RRRRRR");
  // The first was shed on turn 2, and the snake now circles in the corner.
  play(game, "DLUR".repeat(6) + "D");
  const counts = [..."LUR"].map((way) => cellsOf(play(game, way), "skin").length);
  assertEquals(counts, [2, 1, 0]);
});

Deno.test("shed: no skin is left within two moves of a head", () => {
  const game = play(shed(FIELD), "RDLURDLU");
  assertEquals([causesOf(game), cellsOf(game, "skin")], [[null], [[0, 0]]]);
});
