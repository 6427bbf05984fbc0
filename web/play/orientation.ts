import { type Grid, type Heading } from "../../core/base/grid.ts";

// A board that does not suit the screen is shown a quarter turn clockwise.

export const isUpright = (): boolean => innerHeight >= innerWidth;

/** Whether a board would be larger on this screen the other way up. */
export function misfits({ width, height }: { width: number; height: number }): boolean {
  return width !== height && height > width !== isUpright();
}

/** The engine's heading for one that was seen or swiped on the screen. */
export function fromScreen(heading: Heading, turned: boolean): Heading {
  return (heading + (turned ? 3 : 0)) % 4;
}

export function toScreen(heading: Heading, turned: boolean): Heading {
  return (heading + (turned ? 1 : 0)) % 4;
}

/** Where a cell shows, as columns from the left and rows from the top. */
export function placeOf(board: Grid, cell: number, turned: boolean): [x: number, y: number] {
  const [row, column] = board.pair(cell);
  return turned ? [board.height - 1 - row, column] : [column, row];
}

/** The columns and rows that show. */
export function shapeOf({ width, height }: Grid, turned: boolean): [columns: number, rows: number] {
  return turned ? [height, width] : [width, height];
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
