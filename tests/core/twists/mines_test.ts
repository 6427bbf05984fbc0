import { createEngine } from "../../../core/game/create.ts";
import { assert, assertEquals } from "../../assert.ts";
import { crowded, stage, tilesIn } from "../support/grounds.ts";
import { causesOf, headOf, play, snakeOf } from "../support/picture.ts";
import { distance } from "../support/players.ts";

const FIELD = `
  . . . . . . .
  > A * . . . .
  . . . ! . . .`;
const after = (fuse, moves) => play(stage(["mines"], FIELD, { fuse }), moves);

Deno.test("mines: a food arms one beside the next, with a fuse that can just be beaten", () => {
  for (let seed = 0; seed < 20; seed++) {
    const layout = { food: [{ cell: [0, 1] }, { cell: [9, 6] }] };
    const game = play(createEngine({ mode: "classic", seed, twists: ["mines"], layout }), "R");
    const [{ cell, value }] = tilesIn(game, "mine");
    const spare = value - 1 - distance(headOf(game), [9, 6]);
    assertEquals(distance(cell, [9, 6]), 1);
    assert(spare >= 3 && spare <= 6);
  }
});

Deno.test("mines: the blast takes a head within two steps, and spares a body", () => {
  assertEquals(causesOf(after(3, "RRR")), ["blast"]);
  const game = after(4, "RRRR");
  assertEquals(game.status, "playing");
  assert(!game.world.board.solid.has(game.world.board.at(2, 3)));
});

Deno.test("mines: one is solid until it goes off", () => {
  assertEquals(causesOf(after(9, "RRD")), ["mine"]);
});

Deno.test("mines: a food in the blast is worth a point more", () => {
  assertEquals(snakeOf(after(9, "R")).score, 2);
  assertEquals(snakeOf(play(stage(["mines"], "> A * . . !", { fuse: 9 }), "R")).score, 1);
});

Deno.test("mines: a crowded board gets none", () => {
  assertEquals(tilesIn(play(crowded(["mines"]), "D"), "mine"), []);
});
