import { createEngine } from "../../../core/game/create.ts";
import { toadstool } from "../../../core/twists/poison.ts";
import { assert, assertEquals } from "../../assert.ts";
import { foodOf, play, snakeOf, start } from "../support/picture.ts";
import { distance } from "../support/players.ts";
import { assertStage, cellsOf, stage } from "../support/staged.ts";

const LEGEND = { t: { item: toadstool } };

Deno.test("poison: a toadstool costs three points and two segments, but never the head", () => {
  const game = stage("classic", "> > > A t t . *", ["poison"], LEGEND);
  game.world.players[0].score = 5;
  assertStage(play(game, "R"), ". . . > A t . *", LEGEND);
  assertEquals(snakeOf(game).score, 2);
  assertStage(play(game, "R"), ". . . . . A . *", LEGEND);
  assertEquals([snakeOf(game).score, game.status], [0, "playing"]);
});

Deno.test("poison: it comes up on the way to the food, clear of the head", () => {
  const game = start("classic", "A . . . * . .", { twists: ["poison"] });
  assertStage(game, "A . . t * . .", LEGEND);
  for (let seed = 0; seed < 40; seed++) {
    const game = createEngine({ mode: "classic", seed, twists: ["poison"] });
    const [food] = foodOf(game);
    const found = cellsOf(game, "toadstool");
    assertEquals(found.length, 1);
    assert(distance(found[0], food) <= 2 && distance(found[0], [0, 0]) > 2);
  }
});

Deno.test("poison: it wilts after 50 turns", () => {
  const game = start("classic", "A . . . * . .", { twists: ["poison"] });
  game.advance(49 * 150);
  assertEquals(cellsOf(game, "toadstool").length, 1);
  game.advance(150);
  assertEquals(cellsOf(game, "toadstool"), []);
});
