import { type Grid, NONE } from "../../base/grid.ts";

/** Loops that between them pass through every cell once. A tour is a cover with a single loop. */
export interface Cover {
  /** The cell after each cell. */
  readonly next: Int32Array;
  /**
   * No loops can cover an odd number of cells, so such a board leaves out a `corner`. Its diagonal
   * neighbour, the `twin`, lies between the same two cells and stands for both. Otherwise NONE.
   */
  readonly corner: number;
  readonly twin: number;
  /** The parity of row + column at the top left of the 2 × 2 squares that straddle two blocks. */
  readonly seams: number;
}

/** A cover can be mirrored left to right, mirrored top to bottom, and run backwards. */
export const ORIENTATIONS = [0, 1, 2, 3, 4, 5, 6, 7];

/** How many cells a cover passes through. */
export function coveredCells({ size }: Grid): number {
  return size - size % 2;
}

/** The cell that stands for `cell` in a cover. */
export function standIn({ corner, twin }: Cover, cell: number): number {
  return cell === corner ? twin : cell;
}

/** A loop round each 2 × 2 block. Along an odd side the last blocks are 3 deep. */
export function blockCover({ width, height, size }: Grid, orientation: number): Cover {
  const at = (row: number, column: number) =>
    (orientation & 2 ? height - 1 - row : row) * width +
    (orientation & 1 ? width - 1 - column : column);
  const [corner, twin] = size % 2
    ? [at(height - 1, width - 1), at(height - 2, width - 2)]
    : [NONE, NONE];
  const seams = (1 + (orientation & 1 ? width : 0) + (orientation & 2 ? height : 0)) % 2;
  const cover = { next: new Int32Array(size).fill(NONE), corner, twin, seams };
  const link = (from: number, to: number) => {
    if (orientation & 4) [from, to] = [to, from];
    cover.next[standIn(cover, from)] = standIn(cover, to);
  };

  for (const [top, bottom] of bands(height)) {
    for (const [left, right] of bands(width)) {
      for (let row = top; row < bottom; row++) {
        link(at(row, left), at(row + 1, left));
        link(at(row + 1, right), at(row, right));
      }
      for (let column = left; column < right; column++) {
        link(at(bottom, column), at(bottom, column + 1));
        link(at(top, column + 1), at(top, column));
      }
    }
  }
  return cover;
}

/** The first and last index of each block along one side. */
function bands(side: number): [number, number][] {
  return Array.from({ length: side >> 1 }, (_, band) => {
    const first = 2 * band;
    return [first, first + 3 === side ? first + 2 : first + 1];
  });
}
