import type { Direction } from "../../core/mod.ts";
import { directionOf } from "./command.ts";

/** Slopes against the nearest axis: within 16° is plainly straight, beyond 40° is a diagonal. */
const STRAIGHT = 0.29;
const DIAGONAL = 0.84;
/** The cosine of 50°: a finger that swings less than this is drifting, not turning. */
const CORNER = 0.64;

/**
 * Reads the directions out of one finger's path, while it is still moving.
 *
 * A turn needs a real corner in the path. Going by the larger axis alone would turn a drag near 45°
 * into a zigzag, as each wobble tips the balance.
 */
export class Stroke {
  private direction?: Direction;
  /** The straightest stretch since the last turn, as a unit vector and its slope. */
  private course = { x: 0, y: 0, slope: Infinity };

  /** `reach` is how many pixels make a swipe. */
  constructor(private x: number, private y: number, private readonly reach: number) {}

  /** Takes the finger's next position, and returns a direction if it has just set off in one. */
  moveTo(x: number, y: number): Direction | undefined {
    const [dx, dy] = [x - this.x, y - this.y];
    const along = Math.max(Math.abs(dx), Math.abs(dy));
    const slope = Math.min(Math.abs(dx), Math.abs(dy)) / along;
    const direction = directionOf(dx, dy);
    const goesOn = direction === this.direction;
    // The anchor follows a straight run closely, so that the next corner is measured from its tip.
    if (along < (goesOn && slope < STRAIGHT ? this.reach / 2 : this.reach)) return;
    // A first swipe near the diagonal gets a little longer to make up its mind.
    if (!this.direction && slope > DIAGONAL && along < this.reach * 2) return;
    this.x = x;
    this.y = y;

    const length = Math.hypot(dx, dy);
    const stretch = { x: dx / length, y: dy / length, slope };
    const swung = stretch.x * this.course.x + stretch.y * this.course.y < CORNER;
    const turns = !goesOn && (!this.direction || slope < STRAIGHT || (swung && slope < DIAGONAL));
    if (turns || (goesOn && slope < this.course.slope)) this.course = stretch;
    if (turns) return this.direction = direction;
  }
}
