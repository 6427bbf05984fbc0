import { NONE } from "../base/grid.ts";
import type { World } from "../state/world.ts";

const MOVES = 5;

/** The cells that snakes will enter in their next five moves, if nobody steers. */
export function runways({ board, players }: World): Set<number> {
  const cells = new Set<number>();
  for (const { snake, steering: { heading }, out } of players) {
    if (out || heading === NONE) continue;
    for (let move = 0, cell = snake.head; move < MOVES && cell !== NONE; move++) {
      cells.add(cell = board.next(cell, heading));
    }
  }
  return cells;
}
