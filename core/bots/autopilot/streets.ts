import { type Grid, NONE } from "../../base/grid.ts";
import { type Cover, standIn } from "./cover.ts";

/**
 * One-way streets on which a snake cannot be trapped: a cover, and junctions where two of its
 * steps pass each other in opposite directions.
 *
 * ```text
 * a ← x      x and y may each go on to a or to b, and no other cell may.
 * ↑   ↓
 * y → b
 * ```
 *
 * With the head on x, the body can have left y by only one exit, so the other is free or holds the
 * leaving tail. Away from a junction a cell has one way in, and the same is true of it.
 */
export interface Streets extends Cover {
  /** Each cell's other exit at a junction; elsewhere the same as `next`. */
  readonly branch: Int32Array;
}

export function streetsOver(grid: Grid, cover: Cover): Streets {
  const { width, height } = grid;
  const { next, seams } = cover;
  const branch = next.slice();
  const join = (x: number, a: number, y: number, b: number) => {
    // If a led on to y, or b to x, branching would be a reversal, which steering ignores.
    if (next[x] !== a || next[y] !== b || next[a] === y || next[b] === x) return;
    branch[x] = b;
    branch[y] = a;
  };

  // Squares of one chessboard colour share no side, so no step falls in two junctions.
  for (let row = 0; row < height - 1; row++) {
    for (let column = (row + seams) % 2; column < width - 1; column += 2) {
      const first = grid.at(row, column);
      const square = [first, first + 1, first + width + 1, first + width];
      for (const side of [0, 1]) {
        const [x, a, y, b] = [0, 1, 2, 3].map((turn) => square[(side + turn) % 4]);
        join(x, a, y, b);
        join(x, b, y, a);
      }
    }
  }
  return { ...cover, branch };
}

/** Whether a body, given head first, has kept to the streets. */
export function keepsTo(streets: Streets, body: number[]): boolean {
  const { next, branch, corner, twin } = streets;
  if (body.includes(corner) && body.includes(twin)) return false;
  for (let index = 1; index < body.length; index++) {
    const from = standIn(streets, body[index]);
    const to = standIn(streets, body[index - 1]);
    if (next[from] !== to && branch[from] !== to) return false;
  }
  return true;
}

/** Names each loop that `exits` makes by one of its cells, and gives every cell its loop's name. */
export function loopsOf(exits: Int32Array): Int32Array {
  const loops = new Int32Array(exits.length).fill(NONE);
  exits.forEach((exit, first) => {
    if (exit === NONE) return;
    for (let cell = first; loops[cell] === NONE; cell = exits[cell]) loops[cell] = first;
  });
  return loops;
}
