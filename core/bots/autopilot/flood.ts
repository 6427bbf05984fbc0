import type { Streets } from "./streets.ts";
import type { Timetable } from "./timetable.ts";

/** Breadth-first search along the streets, through cells that the tail will have left in time. */
export class Flood {
  private readonly queue: Int32Array;
  private readonly cameFrom: Int32Array;
  /** The number of the last search to reach each cell, which saves clearing between searches. */
  private readonly reachedIn: Int32Array;
  private search = 0;
  /** The part of the queue that holds the cells reached last. */
  private front = 0;
  private end = 0;

  constructor(private readonly streets: Streets, private readonly cells: Timetable) {
    const size = streets.next.length;
    this.queue = new Int32Array(size);
    this.cameFrom = new Int32Array(size);
    this.reachedIn = new Int32Array(size);
  }

  /** Extends `route` to the goal by a shortest way, if that makes at most `limit` moves in all. */
  finish(route: number[], goal: number, length: number, limit: number): boolean {
    const start = this.begin(route);
    let time = start;
    while (this.reachedIn[goal] !== this.search) {
      if (this.front === this.end || ++time > limit) return false;
      this.spread(time - length);
    }
    const rest = [];
    for (let cell = goal; time-- > start; cell = this.cameFrom[cell]) rest.push(cell);
    while (rest.length > 0) route.push(rest.pop()!);
    return true;
  }

  /**
   * The mean number of moves from the end of `route` to the `free` cells that a snake of this
   * length leaves there. It stops early, with too low an answer, once that is past `limit`.
   */
  meanDistance(route: number[], length: number, free: number, limit: number): number {
    const { queue, cells } = this;
    const start = this.begin(route);
    let total = 0;
    let unreached = free;
    for (let time = start + 1; unreached > 0 && total <= limit * free; time++) {
      total += unreached;
      this.spread(time - length);
      if (this.front === this.end) break;
      for (let index = this.front; index < this.end; index++) {
        if (cells.entered[queue[index]] <= start - length) unreached--;
      }
    }
    return total && total / free;
  }

  /** Starts a search at the end of `route`, and returns the time there. */
  private begin(route: number[]): number {
    const time = route.length - 1;
    this.cells.suppose(route);
    this.queue[0] = route[time];
    this.reachedIn[route[time]] = ++this.search;
    this.front = 0;
    this.end = 1;
    return time;
  }

  /** Goes one move further, into cells that the head last entered no later than `cleared`. */
  private spread(cleared: number): void {
    const { queue, cameFrom, reachedIn, search, end: last } = this;
    const { next, branch } = this.streets;
    const { entered } = this.cells;
    let end = last;
    for (let index = this.front; index < last; index++) {
      const from = queue[index];
      for (let exit = 0; exit < 2; exit++) {
        const cell = exit ? branch[from] : next[from];
        if (reachedIn[cell] === search || entered[cell] > cleared) continue;
        reachedIn[cell] = search;
        cameFrom[cell] = from;
        queue[end++] = cell;
      }
    }
    this.front = last;
    this.end = end;
  }
}
