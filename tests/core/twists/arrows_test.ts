import { createEngine } from "../../../core/game/create.ts";
import { assert, assertEquals } from "../../assert.ts";
import { crowded, stage, tilesIn } from "../support/grounds.ts";
import { foodOf, headOf, play, playAll, snakeOf } from "../support/picture.ts";
import { distance } from "../support/players.ts";

const after = (picture, moves) => play(stage(["arrows"], picture), moves);

Deno.test("arrows: one turns a head at once, and a turn made on it waits for a move", () => {
  const game = after("> A ↓ .", "R");
  assertEquals(snakeOf(game).heading, "D");
  assertEquals(headOf(play(game, "R")), [1, 2]);
  assertEquals(headOf(playAll(game, ".")), [1, 3]);
});

Deno.test("arrows: a turn that was waiting cannot send the snake back into its neck", () => {
  const game = stage(["arrows"], ". . . .\n> A ↓ .");
  game.steer(0, "R");
  game.steer(0, "U");
  for (let move = 0; move < 3; move++) game.step();
  assertEquals([game.status, headOf(game)], ["playing", [3, 2]]);
});

Deno.test("arrows: one does nothing head-on, or if it points at something solid", () => {
  assertEquals(headOf(after("> A ← .", "RD")), [1, 2]);
  assertEquals(headOf(after("> A ↑ .", "RR")), [0, 3]);
  assertEquals(headOf(after("> A ↓ .\n. . # .", "RR")), [0, 3]);
});

Deno.test("arrows: at a food two move, to point across the ways to the next", () => {
  const layout = { food: [{ cell: [0, 1] }, { cell: [14, 6] }] };
  const game = createEngine({ mode: "classic", seed: 1, twists: ["arrows"], layout });
  const before = tilesIn(game, "arrow");
  const now = tilesIn(play(game, "R"), "arrow");
  assertEquals(before.length, 9);
  assertEquals(now.slice(0, 7), before.slice(2));
  for (const { cell, value } of now.slice(7)) {
    assertEquals(distance(cell, foodOf(game)[0]), 1);
    assert((cell[0] === 14) === (value % 2 === 0));
  }
});

Deno.test("arrows: a crowded board gets none", () => {
  assertEquals(tilesIn(play(crowded(["arrows"]), "D"), "arrow"), []);
});

Deno.test("arrows: each points along three open cells, so there is time to turn", () => {
  for (let seed = 0; seed < 50; seed++) {
    const { board } = createEngine({ mode: "classic", seed, twists: ["arrows", "maze"] }).world;
    const arrows = [...board.tiles.values()].filter(({ kind }) => kind.name === "arrow");
    assert(arrows.length > 3);
    for (let { cell, value } of arrows) {
      for (let move = 0; move < 3; move++) assert(!board.stops(cell = board.next(cell, value)));
    }
  }
});
