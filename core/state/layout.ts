import type { Cell, Direction } from "../base/grid.ts";

/** Each part that is given replaces that part of the opening position. */
export interface Layout {
  /** Head first. A given snake is owed no growth, and one with no cells has left the game. */
  snakes?: { cells: Cell[]; heading?: Direction }[];
  /** In Classic this is the list, shown one at a time. */
  food?: { cell: Cell; value?: number }[];
  monster?: Cell;
  blocks?: Cell[];
  /** The first is joined to the second, the third to the fourth, and so on. */
  portals?: Cell[];
}

/** What the rules are told of how a game is to open. */
export interface Opening {
  readonly players: number;
  readonly layout?: Layout;
  /** For the maze twist: which maze. Without it, the seed picks. */
  readonly maze?: string;
}
