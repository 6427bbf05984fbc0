import { Bitmap } from "../base/bitmap.ts";
import { Grid, type Heading, NONE } from "../base/grid.ts";

/** The grid, what stands on it, and how its cells connect. */
export class Board extends Grid {
  /** The cells under any snake. */
  readonly occupancy: Bitmap = new Bitmap(this.size);
  /** The cells that never hold a snake or food: blocks and portals. */
  readonly solid: Bitmap = new Bitmap(this.size);
  /** The cells that must not become solid, such as those of listed food. */
  readonly spared: Bitmap = new Bitmap(this.size);
  readonly blocks: number[] = [];
  readonly portals: number[] = [];

  /** Where a move leads, or NONE at a wall. A twist may replace it to join distant cells. */
  next: (cell: number, heading: Heading) => number = (cell, heading) =>
    this.neighbour(cell, heading);

  /** How many cells a snake can cover. */
  get room(): number {
    return this.size - this.blocks.length - this.portals.length;
  }

  /** Whether a move into `cell` meets a wall or a block. */
  stops(cell: number): boolean {
    return cell === NONE || this.solid.has(cell);
  }

  /** The heading that leads from one cell to the other in a single move, or NONE. */
  headingBetween(from: number, to: number): Heading {
    for (let heading = 0; heading < 4; heading++) {
      if (this.next(from, heading) === to) return heading;
    }
    return NONE;
  }
}
