import { createEngine } from "../../../core/game/create.ts";
import { assert, assertEquals } from "../../assert.ts";
import { stage, tilesIn } from "../support/grounds.ts";
import { causesOf, foodOf, play } from "../support/picture.ts";

const on = (turn, game) => (game.runUntil(turn * 150), game);
const counts = (game) => ["sprout", "bramble"].map((kind) => tilesIn(game, kind).length);
const FIELD = `
  . . . . . * . .
  . . . . . . . .
  . . . A . . . .`;
const duel = (picture) => stage(["closing"], picture, { mode: "duel" });

Deno.test("closing: a line sprouts every nine turns, and is solid six turns later", () => {
  const game = stage(["closing"], ". . .\n. . .\n. . A");
  assertEquals([8, 9, 14, 15, 18].map((turn) => counts(on(turn, game))), [
    [0, 0],
    [8, 0],
    [8, 0],
    [0, 8],
    [7, 8],
  ]);
  assertEquals(causesOf(play(game, "UU")), ["bramble"]);
});

Deno.test("closing: the field never gets narrower than five", () => {
  const game = on(200, stage(["closing"], ". . . .\n. . . .\n. . . .\n. . . A"));
  assertEquals(game.world.board.room, 25);
});

Deno.test("closing: food that it would cover moves into the field", () => {
  const game = duel(FIELD);
  assertEquals(foodOf(on(14, game)), [[0, 5]]);
  assert(foodOf(on(15, game))[0][0] > 0);
  assertEquals(counts(game), [0, 8]);
});

Deno.test("closing: a food pushes an edge back, and bares the ground that it hid", () => {
  const game = on(15, stage(["closing", "ice"], ". ~ . .\n. . . .\n. . A *"));
  assertEquals(tilesIn(game, "ice"), []);
  assertEquals([counts(play(game, "R")), tilesIn(game, "ice").length], [[0, 0], 1]);
});

Deno.test("closing: a snake that waits in its corner keeps a way out", () => {
  const game = on(200, createEngine({ mode: "classic", seed: 1, twists: ["closing"] }));
  assertEquals(play(game, "DD").status, "playing");
});

Deno.test("closing: an edge stops short of a portal, of listed food, and of dividing the field", () => {
  const topIsOpen = (picture) =>
    tilesIn(on(9, stage(["closing"], picture)), "sprout").every(({ cell }) => cell[1] === 7);
  assert(topIsOpen(". . . . .\n. @ . . .\n. . . A .\n. . . . .\n. @ . . ."));
  assert(topIsOpen(". . . . .\n# . # . .\n. # . . A"));
  const layout = { snakes: [{ cells: [[3, 3]] }], food: [{ cell: [4, 4] }, { cell: [0, 2] }] };
  const listed = on(200, stage(["closing"], "A", { layout }));
  assert(!listed.world.board.tiles.has(2));
});

Deno.test("closing: sprouts wait for a head that has a block between it and the field", () => {
  const game = stage(["closing"], ". . . A . . . .\n. . . # . . . .");
  assertEquals(counts(on(30, game)), [8, 0]);
  assertEquals([causesOf(play(game, "RD")), counts(game)], [[null], [0, 8]]);
});

Deno.test("closing: a hedgehog goes home if one cell is all that is left of its track", () => {
  const picture = `${". ".repeat(6)}h -\n. . .\n. . .\n. . . A`;
  const game = stage(["closing", "patrol"], `. . .\n. . .\n${picture}`);
  assertEquals([17, 40].map((turn) => on(turn, game).snapshot().movers.length), [1, 0]);
});

Deno.test("closing: an arrow lets go of a snake if a bramble has grown where it points", () => {
  const game = stage(["closing", "arrows"], ". . . .\nA ↑ . .\n. . . .\n. . . B");
  on(13, game).changeSpeed(0, -1);
  play(game, "R");
  assertEquals(causesOf(play(on(15, game), "R")), [null, null]);
});
