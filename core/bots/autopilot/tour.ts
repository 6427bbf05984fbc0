import { type Grid, NONE } from "../../base/grid.ts";
import { type Cover, coveredCells, standIn } from "./cover.ts";

/**
 * Looks for a tour that runs along a body, given head first, and otherwise stays close to `model`.
 * The general problem is NP-complete, so this can miss one; a move later it may well succeed.
 */
export function tourAlong(grid: Grid, model: Cover, snake: number[]): Cover | null {
  const draft = new Draft(grid, model);
  const body = snake.map((cell) => standIn(model, cell));
  const { next, twin } = model;
  const steps = body.slice(1).map((cell, index) => [cell, body[index]]);
  if (twin !== NONE) steps.push([next.indexOf(twin), twin], [twin, next[twin]]);

  const found = new Set(body).size === body.length &&
    steps.every(([from, to]) => draft.pin(from, to)) &&
    draft.complete() && draft.mergeInto(body[0]);
  return found ? { ...model, next: draft.next } : null;
}

/** A cover in the making. */
class Draft {
  readonly next: Int32Array;
  private readonly previous: Int32Array;
  /** The steps that must stay, whichever way their loop comes to run. */
  private readonly pinned = new Set<number>();

  constructor(private readonly grid: Grid, private readonly model: Cover) {
    this.next = new Int32Array(grid.size).fill(NONE);
    this.previous = this.next.slice();
  }

  /** Fixes a step, unless it clashes with one fixed before. */
  pin(from: number, to: number): boolean {
    if (this.next[from] !== to && !this.areLoose(from, to)) return false;
    this.link(from, to);
    this.pinned.add(this.stepFrom(from));
    return true;
  }

  /** Gives every cell a next cell of its own: a bipartite matching, begun from the model. */
  complete(): boolean {
    this.model.next.forEach((to, from) => {
      if (this.areLoose(from, to)) this.link(from, to);
    });
    return this.next.every((to, from) =>
      to !== NONE || from === this.model.corner || this.augment(from)
    );
  }

  /** Goes round the loop through `first`, taking in all others. Says whether that made a tour. */
  mergeInto(first: number): boolean {
    const tour = new Set(this.loopFrom(first));
    let from = first;
    do {
      while (this.spliceAfter(from, tour));
      from = this.next[from];
    } while (from !== first);
    return tour.size === coveredCells(this.grid);
  }

  /** Replaces the step out of `from` by a trip round a loop that runs alongside, if one does. */
  private spliceAfter(from: number, tour: Set<number>): boolean {
    const { grid, next } = this;
    const to = next[from];
    for (let side = 0; side < 4 && !this.isPinned(from); side++) {
      const near = grid.neighbour(from, side);
      const far = grid.neighbour(to, side);
      if (near === NONE || far === NONE || tour.has(near)) continue;
      const last = next[far] === near ? far : next[near] === far ? near : NONE;
      if (last === NONE || this.isPinned(last)) continue;

      const loop = this.loopFrom(next[last]);
      if (last === near) loop.reverse();
      this.link(from, near);
      loop.forEach((cell, index) => {
        this.link(cell, loop[index + 1] ?? to);
        tour.add(cell);
      });
      return true;
    }
    return false;
  }

  /** Finds `start` a next cell, by a chain of cells that each give theirs up for another. */
  private augment(start: number): boolean {
    const displacedBy = new Map([[start, NONE]]);
    for (let [from] of displacedBy) {
      for (let heading = 0; heading < 4; heading++) {
        let to = this.grid.neighbour(from, heading);
        if (to === NONE || to === this.model.corner) continue;
        const owner = this.previous[to];
        if (owner === NONE) {
          for (; from !== NONE; from = displacedBy.get(from)!) {
            const given = this.next[from];
            this.link(from, to);
            to = given;
          }
          return true;
        }
        if (!this.isPinned(owner) && !displacedBy.has(owner)) displacedBy.set(owner, from);
      }
    }
    return false;
  }

  private isPinned(from: number): boolean {
    return this.pinned.has(this.stepFrom(from));
  }

  /** A number for the step out of a cell, the same in both directions. */
  private stepFrom(from: number): number {
    const to = this.next[from];
    return Math.min(from, to) * this.grid.size + Math.max(from, to);
  }

  private loopFrom(first: number): number[] {
    const loop = [first];
    for (let cell = this.next[first]; cell !== first; cell = this.next[cell]) loop.push(cell);
    return loop;
  }

  private areLoose(from: number, to: number): boolean {
    return this.next[from] === NONE && this.previous[to] === NONE;
  }

  private link(from: number, to: number): void {
    this.next[from] = to;
    this.previous[to] = from;
  }
}
