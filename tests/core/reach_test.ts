import { findSite, movesFrom, nearHeads } from "../../core/pieces/reach.ts";
import { assertEquals } from "../assert.ts";
import { start } from "./support/picture.ts";

const BOARD = `
  A . # . .
  @ . # @ .
  . . # . #
  . . # # .`;

Deno.test("a flood goes round blocks and through portals, and misses what is sealed off", () => {
  const { board } = start("classic", BOARD).world;
  const moves = movesFrom(board, 0);
  assertEquals(moves.get(board.at(2, 3)), 1);
  assertEquals(moves.get(board.at(3, 1)), 4);
  assertEquals(moves.has(board.at(3, 4)), false);
  assertEquals([...movesFrom(board, 0, 1).keys()], [0, 1, board.at(2, 3)]);
});

Deno.test("a cell is near a head by moves, and a site is any that suits", () => {
  const { world } = start("classic", BOARD);
  assertEquals(nearHeads(world, 1), new Set([0, 1, 13]));
  assertEquals(findSite(world, (cell) => cell === 7), 7);
  assertEquals(findSite(world, () => false), -1);
});
