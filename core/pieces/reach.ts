import { NONE } from "../base/grid.ts";
import type { Board } from "../state/board.ts";
import type { World } from "../state/world.ts";

/** A flood covers a board of 100 × 100, and gives up on a larger one rather than stall the game. */
const MAX_CELLS = 10_000;

/**
 * The fewest moves from a cell to each that a head could get to in `most`, nearest first. It goes
 * through portals and joined edges, and over snakes, since those move on.
 */
export function movesFrom(
  board: Board,
  start: number,
  most = Infinity,
  isBarred = (cell: number) => board.stops(cell),
): Map<number, number> {
  const found = new Map([[start, 0]]);
  // A map's iterator also visits what is added on the way, so the map is its own queue.
  for (const [cell, moves] of found) {
    if (moves === most || found.size >= MAX_CELLS) break;
    for (let heading = 0; heading < 4; heading++) {
      const next = board.next(cell, heading);
      if (next !== NONE && !found.has(next) && !isBarred(next)) found.set(next, moves + 1);
    }
  }
  return found;
}

/** The cells that some head could enter within `moves`, were nothing solid in its way. */
export function nearHeads({ board, players }: World, moves: number): Set<number> {
  return new Set(
    players.flatMap(({ snake, out }) =>
      out ? [] : [...movesFrom(board, snake.head, moves, () => false).keys()]
    ),
  );
}

/** The first cell that suits, reading on from a random one, or NONE. */
export function findSite({ board, random }: World, suits: (cell: number) => boolean): number {
  const start = random.below(board.size);
  for (let offset = 0; offset < Math.min(board.size, MAX_CELLS); offset++) {
    const cell = (start + offset) % board.size;
    if (suits(cell)) return cell;
  }
  return NONE;
}
