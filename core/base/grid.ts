import { checkWhole, refuse } from "./check.ts";

/** A position, with `[0, 0]` at the top left. */
export type Cell = [row: number, column: number];
/** Up, down, left or right. */
export type Direction = "U" | "D" | "L" | "R";

/** A direction inside the engine: an index into DIRECTIONS, which runs clockwise. */
export type Heading = number;
export const DIRECTIONS: readonly Direction[] = ["U", "R", "D", "L"];
export const ROW_STEP: readonly number[] = [-1, 0, 1, 0];
export const COLUMN_STEP: readonly number[] = [0, 1, 0, -1];

/** No cell (what lies past a wall) or no heading. */
export const NONE = -1;
const MAX_CELLS = 100_000_000;

export function headingOf(direction: Direction): Heading {
  switch (direction) {
    case "U":
      return 0;
    case "R":
      return 1;
    case "D":
      return 2;
    case "L":
      return 3;
  }
  refuseDirection(direction);
}

export function refuseDirection(direction: unknown): never {
  refuse("direction", '"U", "D", "L" or "R"', direction);
}

export function opposite(heading: Heading): Heading {
  return heading ^ 2;
}

export function checkPair(what: string, pair: unknown): Cell {
  const isPair = Array.isArray(pair) && pair.length === 2 &&
    Number.isInteger(pair[0]) && Number.isInteger(pair[1]);
  return isPair ? [pair[0], pair[1]] : refuse(what, "[row, column] in whole numbers", pair);
}

/** A rectangle whose cells are numbered `row * width + column`, so that they fit typed arrays. */
export class Grid {
  // Here and on the rest of the hot path: without `declare` a field starts as undefined, and the
  // optimiser then has to check its type on every read.
  declare readonly width: number;
  declare readonly height: number;
  declare readonly size: number;

  constructor(width: number, height: number) {
    this.width = checkWhole("width", width, 1);
    this.height = checkWhole("height", height, 1);
    this.size = width * height;
    if (this.size > MAX_CELLS) {
      throw new RangeError(`${width} × ${height} is ${this.size} cells; the limit is ${MAX_CELLS}`);
    }
  }

  /** The cell's number, or NONE if it is off the grid. */
  at(row: number, column: number): number {
    const inside = row >= 0 && row < this.height && column >= 0 && column < this.width;
    return inside ? row * this.width + column : NONE;
  }

  row(cell: number): number {
    return (cell / this.width) | 0;
  }

  column(cell: number): number {
    return cell % this.width;
  }

  pair(cell: number): Cell {
    return [this.row(cell), this.column(cell)];
  }

  neighbour(cell: number, heading: Heading): number {
    return this.at(this.row(cell) + ROW_STEP[heading], this.column(cell) + COLUMN_STEP[heading]);
  }

  /** The moves between two cells if nothing is in the way. */
  distance(a: number, b: number): number {
    return Math.abs(this.row(a) - this.row(b)) + Math.abs(this.column(a) - this.column(b));
  }
}
