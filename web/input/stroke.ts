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
  /** The whole way from the last turn to the anchor, which evens out the wobbles along it. */
  private courseX = 0;
  private courseY = 0;

  /** The anchor starts where the finger lands. `reach` is how many pixels make a swipe. */
  constructor(private x: number, private y: number, private readonly reach: number) {}

  /** Takes the finger's next position, and returns a direction if it has just set off in one. */
  moveTo(x: number, y: number): Direction | undefined {
    const { courseX, courseY } = this;
    const [dx, dy] = [x - this.x, y - this.y];
    const along = Math.max(Math.abs(dx), Math.abs(dy));
    const slope = Math.min(Math.abs(dx), Math.abs(dy)) / along;
    const direction = directionOf(dx, dy);
    const goesOn = direction === this.direction;
    const isCorner = slope < DIAGONAL &&
      dx * courseX + dy * courseY <= CORNER * Math.hypot(dx, dy) * Math.hypot(courseX, courseY);
    // The anchor follows a straight run closely, so that the next corner is measured from its tip.
    // A stretch that might be a turn, or only a wobble, gets longer to make up its mind.
    const reaches = goesOn ? (slope < STRAIGHT ? 0.5 : 1) : isCorner ? 1 : 2;
    if (along < reaches * this.reach) return;

    const turns = !goesOn && (!this.direction || isCorner || slope < STRAIGHT);
    this.x = x;
    this.y = y;
    this.courseX = turns ? dx : courseX + dx;
    this.courseY = turns ? dy : courseY + dy;
    if (turns) return this.direction = direction;
  }
}
