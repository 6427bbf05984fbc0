import { type Grid, type Heading, NONE } from "../../base/grid.ts";

/**
 * The next cell for a snake that fits no tour, or NONE if every move is a crash. It looks first for
 * a way to its own trail, or failing that for room; then for food; then for distance from its tail,
 * which uncoils it until a tour fits.
 */
export function survive(grid: Grid, body: number[], food: number, barred: Heading): number {
  const clearsAt = new Int32Array(grid.size);
  body.forEach((cell, index) => clearsAt[cell] = body.length - index);

  let best = NONE;
  let bestScore = 0;
  for (let heading = 0; heading < 4; heading++) {
    const cell = grid.neighbour(body[0], heading);
    if (heading === barred || cell === NONE || clearsAt[cell] > 1) continue;
    const slack = grid.distance(cell, body[body.length - 1]) / grid.size;
    const score = 2 * room(grid, clearsAt, cell, food) + (cell === food ? 1 : slack);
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
