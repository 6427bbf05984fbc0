import type { Grid } from "../../base/grid.ts";
import { loopsOf, type Streets } from "./streets.ts";
import { Timetable } from "./timetable.ts";

/**
 * Walks the streets without splitting the free space (Fleury's rule: never cross a bridge).
 *
 * Every cell lies on two loops, one of `next` steps and one of `branch` steps. A step at a junction
 * keeps to one loop and meets a new one. If the snake is already on that loop somewhere else, the
 * step would close a fence round whatever lies beyond the other exit.
 */
export class TidyWalk {
  private readonly nextLoops: Timetable;
  private readonly branchLoops: Timetable;

  constructor(
    private readonly grid: Grid,
    private readonly streets: Streets,
    private readonly cells: Timetable,
  ) {
    this.nextLoops = new Timetable(grid.size, loopsOf(streets.next));
    this.branchLoops = new Timetable(grid.size, loopsOf(streets.branch));
  }

  reset(body: number[]): void {
    this.nextLoops.reset(body);
    this.branchLoops.reset(body);
  }

  /**
   * Extends `route` to the goal, if that makes at most `limit` moves in all. Where either exit will
   * do, it takes the one that `habit` gives for the cell, or else the one nearer to the goal.
   */
  finish(route: number[], goal: number, length: number, limit: number, habit: Int32Array): boolean {
    const { grid, cells, nextLoops, branchLoops } = this;
    const tables = [cells, nextLoops, branchLoops];
    for (const table of tables) table.suppose(route);

    for (let time = route.length, cell = route[time - 1]; cell !== goal; time++) {
      const next = this.streets.next[cell];
      const branch = this.streets.branch[cell];
      const nextIsOpen = cells.isClear(next, time, length);
      const branchIsOpen = cells.isClear(branch, time, length);
      if (time > limit || !(nextIsOpen || branchIsOpen)) return false;
      const nextIsTidy = branchLoops.isClear(next, time, length);
      const branchIsTidy = nextLoops.isClear(branch, time, length);

      if (nextIsOpen !== branchIsOpen) cell = nextIsOpen ? next : branch;
      else if (nextIsTidy !== branchIsTidy) cell = nextIsTidy ? next : branch;
      else if (habit[cell] === next || habit[cell] === branch) cell = habit[cell];
      else cell = grid.distance(next, goal) <= grid.distance(branch, goal) ? next : branch;

      route.push(cell);
      for (const table of tables) table.enter(cell, time);
    }
    return true;
  }
}
