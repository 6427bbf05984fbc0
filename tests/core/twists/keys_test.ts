import { createEngine } from "../../../core/game/create.ts";
import { chest, KEYS } from "../../../core/twists/keys.ts";
import { assertEquals, assertThrows } from "../../assert.ts";
import { causesOf, foodOf, play, snakeOf } from "../support/picture.ts";
import { assertStage, cellsOf, stage } from "../support/staged.ts";

const LEGEND = {
  x: { item: KEYS[0] },
  X: { tile: chest, value: 0 },
  y: { item: KEYS[1] },
  Y: { tile: chest, value: 1 },
};
const REST = "\n. . . . . . . .".repeat(6);
const keys = (top) => stage("classic", top + REST, ["keys"], LEGEND);

Deno.test("keys: a key opens its own chest, and neither scores nor grows", () => {
  const game = keys(`
    A x . Y . . . X
    . . . . . . . y`);
  assertStage(
    play(game, "R"),
    `
    . A . Y . . . *
    . . . . . . . y` + REST,
    LEGEND,
  );
  assertEquals(snakeOf(game).score, 0);
  assertEquals(causesOf(play(game, "RR")), ["chest"]);
});

Deno.test("keys: the next round waits for the last food", () => {
  const game = keys(`
    A x . X . . . .
    . . . . . . . .`);
  assertEquals(cellsOf(play(game, "RR"), "chest"), []);
  play(game, "R");
  assertEquals([snakeOf(game).score, foodOf(game), cellsOf(game, "chest").length], [1, [], 3]);
  assertEquals(game.snapshot().items.map(({ kind }) => kind), ["key1", "key2", "key3"]);
});

Deno.test("keys: Duel and feast have five chests, and a layout can give no food", () => {
  for (const [mode, ...more] of [["duel"], ["classic", "feast"]]) {
    const game = createEngine({ mode, seed: 1, twists: ["keys", ...more] });
    assertEquals([cellsOf(game, "chest").length, foodOf(game)], [5, []]);
  }
  const options = { mode: "classic", seed: 1, twists: ["keys"], layout: { food: [] } };
  assertThrows(() => createEngine(options), RangeError, "own food");
});
