import { createEngine } from "../../../core/game/create.ts";
import { layTile } from "../../../core/state/place.ts";
import { sheet } from "../../../core/twists/ice.ts";
import { assert, assertEquals } from "../../assert.ts";
import { crowded, stage, tilesIn } from "../support/grounds.ts";
import { causesOf, headOf, play } from "../support/picture.ts";

Deno.test("ice: a turn waits for the far side, and until then is not the way shown", () => {
  const game = play(stage(["ice"], "> A ~ ~ . ."), "RD");
  assertEquals([headOf(game), game.world.players[0].steering.upcoming], [[0, 3], 1]);
  const clone = game.clone();
  for (const each of [game, clone, game, clone]) each.step();
  assertEquals([headOf(game), clone.hash()], [[1, 4], game.hash()]);
});

Deno.test("ice: a snake gets its grip back before something solid, but not before a body", () => {
  assertEquals(headOf(play(stage(["ice"], "> A ~ # ."), "RD")), [1, 2]);
  assertEquals(causesOf(play(stage(["ice"], "> A ~ B <"), "RD")), ["rival", null]);
});

Deno.test("ice: every side of it is open, whatever else is built", () => {
  for (let seed = 0; seed < 20; seed++) {
    const twists = ["ice", "maze", "portals"];
    const { board } = createEngine({ mode: "classic", seed, twists }).world;
    assert(board.cellsOf("ice").length > 0);
    for (const cell of board.cellsOf("ice")) {
      assert([0, 1, 2, 3].every((way) => !board.stops(board.neighbour(cell, way))));
    }
  }
});

Deno.test("ice: it melts once the board is crowded", () => {
  const game = crowded(["ice"]);
  layTile(game.world, sheet, game.world.board.at(6, 4));
  assertEquals(tilesIn(play(game, "D"), "ice"), []);
});
