import { type Heading, NONE, opposite } from "../base/grid.ts";

/** A heading and up to two turns that wait for their moves. */
export class Steering {
  private first: Heading = NONE;
  private second: Heading = NONE;
  /** The ground has decided the next move, so the turns wait for the one after. */
  carried = false;

  /** `facing` is the way the body points, where the heading cannot tell that; otherwise NONE. */
  constructor(public heading: Heading, private facing: Heading = NONE) {}

  /** The heading of the next move. */
  get upcoming(): Heading {
    return this.first === NONE || this.carried ? this.heading : this.first;
  }

  /** Queues a turn, and says whether it did. */
  offer(turn: Heading, mayReverse: boolean): boolean {
    const last = this.first === NONE ? this.heading : this.first;
    if (this.second !== NONE || turn === last) return false;
    const forward = this.first === NONE && this.facing !== NONE ? this.facing : last;
    if (!mayReverse && turn === opposite(forward)) return false;
    if (this.first === NONE) this.first = turn;
    else this.second = turn;
    return true;
  }

  /** Takes one turn from the queue, and returns the heading to move in. */
  take(): Heading {
    this.heading = this.upcoming;
    if (this.carried) this.carried = false;
    else {
      this.first = this.second;
      this.second = NONE;
    }
    if (this.heading !== NONE) this.facing = NONE;
    return this.heading;
  }

  /** Fixes the next move. Turns that were meant for another heading are forgotten. */
  carry(heading: Heading): void {
    if (heading !== this.heading) this.reset(heading, NONE);
    this.carried = true;
  }

  /** Forgets the turns that wait, and says whether there were any. */
  clear(): boolean {
    const waited = this.first !== NONE;
    this.first = this.second = NONE;
    return waited;
  }

  /** Starts afresh with a body that points another way. It has yet to move along `heading`. */
  reset(heading: Heading, facing: Heading): void {
    this.clear();
    this.heading = heading;
    this.facing = facing;
    this.carried = false;
  }

  copy(): Steering {
    const copy = new Steering(this.heading, this.facing);
    copy.first = this.first;
    copy.second = this.second;
    copy.carried = this.carried;
    return copy;
  }
}
