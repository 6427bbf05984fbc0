import { onNextFrame } from "../platform/frames.ts";

/** A longer gap between frames is a stall. A shorter hitch is mostly skipped, never caught up. */
const STALL_MS = 1000;
const LONGEST_FRAME_MS = 100;

/** Something that time passes for: a match, a replay, a picture that plays itself. */
export interface Ticking {
  /** Whether it wants another tick. */
  readonly running: boolean;
  tick(ms: number): void;
  /** Hears that the page stood still, before the tick that follows. */
  stalled?(): void;
}

/** Turns frames into milliseconds, for as long as its subject runs. */
export class Clock {
  /** The time of the last frame, while frames follow one another. */
  #last?: number;

  constructor(private readonly subject: Ticking) {}

  /** Call whenever the subject may have started to run. */
  wind(): void {
    if (this.subject.running) onNextFrame("run", this.#run);
    else this.#last = undefined;
  }

  readonly #run = (now: number): void => {
    const { subject } = this;
    const elapsed = Math.max(0, now - (this.#last ?? now));
    this.#last = now;
    if (elapsed > STALL_MS) subject.stalled?.();
    if (subject.running) subject.tick(Math.min(elapsed, LONGEST_FRAME_MS));
    this.wind();
  };
}
