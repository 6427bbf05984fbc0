import { clamp, type Point, TURN } from "../shapes.ts";

/** How long a snake takes to get from where it was shown to where it turns out to be. */
const SWERVE_MS = 160;
/** Points further apart than this, in cells, lie on two sides of a portal or of a long absence. */
const FURTHEST = 5;

/** Where a snake lies: the angle of its head, and points at even steps from there to its tail. */
export interface Spine {
  readonly angle: number;
  readonly points: readonly Point[];
}

export const POINTS_A_CELL = 2;

/** The way from one spine to another, as shifts from the second that shrink to nothing. */
export class Swerve {
  /** How far behind the head anything is shifted, in cells. */
  readonly reach: number;
  private readonly shifts: Point[];
  private readonly swing: number;
  private left = 1;

  /** `step` is how far the snake would have come since `shown` in any case, which is no shift. */
  constructor(shown: Spine, actual: Spine, step: number, private readonly since: number) {
    this.shifts = actual.points.map(([x, y], n) => {
      const [wasX, wasY] = shown.points[n] ?? shown.points.at(-1);
      const gap = Math.hypot(wasX - x, wasY - y);
      const share = gap > FURTHEST || gap <= step ? 0 : 1 - step / gap;
      return [(wasX - x) * share, (wasY - y) * share];
    });
    this.reach = (this.shifts.findLastIndex(([x, y]) => x || y) + 1) / POINTS_A_CELL;
    // A head that has to turn right round does so toward the side that it is going to.
    const [[right, down]] = this.shifts;
    const side = Math.sign(down * Math.cos(shown.angle) - right * Math.sin(shown.angle));
    const swing = shown.angle - actual.angle;
    this.swing = swing - TURN * Math.round(swing / TURN - side / 8);
  }

  /** Says whether any of it is left. */
  update(now: number): boolean {
    const age = clamp((now - this.since) / SWERVE_MS);
    this.left = (1 + Math.cos(age * Math.PI)) / 2;
    return age < 1;
  }

  /** How far the head is turned from its true angle. */
  get turn(): number {
    return this.swing * this.left;
  }

  /** The shift of the place that is `behind` cells from the head. */
  shift(behind: number): Point {
    const { shifts, left } = this;
    const place = clamp(behind * POINTS_A_CELL, 0, shifts.length - 1);
    const [near, far] = [shifts[Math.floor(place)], shifts[Math.ceil(place)]];
    const along = (axis: number) => (near[axis] + (far[axis] - near[axis]) * (place % 1)) * left;
    return [along(0), along(1)];
  }
}
