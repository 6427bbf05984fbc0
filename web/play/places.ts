import type { Grid } from "../../core/base/grid.ts";
import { isUpright, shapeOf } from "./orientation.ts";

/** Where a cell shows, as columns from the left and rows from the top. */
export function placeOf(board: Grid, cell: number, turned: boolean): [x: number, y: number] {
  const [row, column] = board.pair(cell);
  return turned ? [board.height - 1 - row, column] : [column, row];
}

/**
 * For each of two snakes, how far it stands into the screen's second half: the top of an upright
 * screen, or the right of a wide one. It is negative in the first half.
 */
export function depthsOf(board: Grid, cells: readonly number[], turned: boolean): number[] {
  const [columns, rows] = shapeOf(board, turned);
  return cells.map((cell) => {
    const [x, y] = placeOf(board, cell, turned);
    return isUpright() ? rows / 2 - y - 0.5 : x + 0.5 - columns / 2;
  });
}

/** The player for each half of the screen: each gets the snake that began nearer to it. */
export function seatingOf(board: Grid, starts: readonly number[], turned: boolean): number[] {
  const [first, second] = depthsOf(board, starts, turned);
  return first <= second ? [0, 1] : [1, 0];
}
