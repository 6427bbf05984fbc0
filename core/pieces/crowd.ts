import type { World } from "../state/world.ts";

/**
 * Whether snakes cover more than two thirds of `room`. A twist's pieces make way by then, so that
 * the board can still be filled.
 */
export function isCrowded({ board, players }: World, room: number = board.room): boolean {
  let covered = 0;
  for (let i = 0; i < players.length; i++) covered += players[i].snake.length;
  return covered * 3 > room * 2;
}
