import type { Grid } from "../../base/grid.ts";
import { blockCover, ORIENTATIONS } from "./cover.ts";
import { Planner } from "./planner.ts";
import { keepsTo, type Streets, streetsOver } from "./streets.ts";
import { tourAlong } from "./tour.ts";

/** Finds streets that a snake is already on. One that the autopilot began is on the first. */
export class Atlas {
  private readonly regular: Streets[] = [];
  private planner: Planner | null = null;

  constructor(private readonly grid: Grid) {}

  /** The streets over the board's blocks, which play best. They are built on first use. */
  private streets(orientation: number): Streets {
    return this.regular[orientation] ??= streetsOver(this.grid, blockCover(this.grid, orientation));
  }

  /** A planner for streets that a body, given head first, keeps to; null if none were found. */
  plannerFor(body: number[]): Planner | null {
    const streets = this.streetsUnder(body);
    if (streets !== this.planner?.streets) {
      this.planner = streets && new Planner(this.grid, streets);
    }
    return this.planner;
  }

  private streetsUnder(body: number[]): Streets | null {
    const { grid, planner } = this;
    if (grid.width < 2 || grid.height < 2) return null;
    for (const orientation of ORIENTATIONS) {
      if (keepsTo(this.streets(orientation), body)) return this.streets(orientation);
    }
    if (planner && keepsTo(planner.streets, body)) return planner.streets;
    for (const orientation of ORIENTATIONS) {
      const tour = tourAlong(grid, this.streets(orientation), body);
      if (tour) return streetsOver(grid, tour);
    }
    return null;
  }
}
