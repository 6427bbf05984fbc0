import { type Grid, type Heading, NONE } from "../../grid.ts";
import type { Streets } from "./streets.ts";

/**
 * The next cell for a snake that fits no tour, or NONE if every move is a crash. It looks first for
 * a way to its own trail, or failing that for room; then for a street, since a snake that keeps to
 * them for its whole length is safe; then for the food.
 */
export function survive(
  grid: Grid,
  streets: Streets,
  body: number[],
  food: number,
  barred: Heading,
): number {
  const [head] = body;
  const clearsAt = new Int32Array(grid.size);
  body.forEach((cell, index) => clearsAt[cell] = body.length - index);

  let best = NONE;
  let bestScore = -Infinity;
  for (let heading = 0; heading < 4; heading++) {
    const cell = grid.neighbour(head, heading);
    if (heading === barred || cell === NONE || clearsAt[cell] > 1) continue;
    const onStreet = cell === streets.next[head] || cell === streets.branch[head];
    const nearness = food === NONE ? 0 : -grid.distance(cell, food) / grid.size;
    const score = 4 * room(grid, clearsAt, cell, food) + (onStreet ? 2 : 0) + nearness;
    if (score > bestScore) [best, bestScore] = [cell, score];
  }
  return best;
}

/** How many cells lie beyond a move to `first`: all of them, if it leads to the snake's trail. */
function room(grid: Grid, clearsAt: Int32Array, first: number, food: number): number {
  // The tail waits while the snake eats, so a move on to the food does not count.
  const tailMoves = new Map([[first, first === food ? 0 : 1]]);
  for (const [cell, moves] of tailMoves) {
    if (clearsAt[cell] > 0) return grid.size;
    for (let heading = 0; heading < 4; heading++) {
      const next = grid.neighbour(cell, heading);
      if (next === NONE || tailMoves.has(next) || clearsAt[next] > moves + 1) continue;
      tailMoves.set(next, next === food ? moves : moves + 1);
    }
  }
  return tailMoves.size;
}
