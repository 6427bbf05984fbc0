/** One round trip moves the estimate by this share of its disagreement, and by no more than that. */
const TRUST = 0.4;
const MAX_PULL_MS = 20;
/** The game runs up to this much fast or slow to take up a small error. A large one is leapt. */
const SLEW = 0.05;
const LEAP_MS = 150;

/** The server's time, as well as round trips can tell it. The phone's date plays no part. */
export class ServerClock {
  /** What to add to the phone's timer: the best estimate, and what is in use on the way to it. */
  private estimate?: number;
  private offset = 0;
  private readAt = 0;

  constructor(private readonly timer: () => number) {}

  /** The server read `serverTime` at some moment between `sent` and now. */
  learn(sent: number, serverTime: number): void {
    const [least, most] = [serverTime - this.timer(), serverTime - sent];
    const middle = (least + most) / 2;
    const before = this.estimate ?? (this.offset = middle);
    const pulled = before + clamp((middle - before) * TRUST, -MAX_PULL_MS, MAX_PULL_MS);
    // A slow trip says little, but none can be wrong about its bounds. A phone's timer stops in sleep.
    const isWayOut = pulled < least - LEAP_MS || pulled > most + LEAP_MS;
    this.estimate = isWayOut ? middle : clamp(pulled, least, most);
  }

  now(): number {
    const local = this.timer();
    const error = (this.estimate ?? 0) - this.offset;
    const step = (local - this.readAt) * SLEW;
    this.offset += Math.abs(error) > LEAP_MS ? error : clamp(error, -step, step);
    this.readAt = local;
    return local + this.offset;
  }
}

function clamp(value: number, least: number, most: number): number {
  return Math.min(Math.max(value, least), most);
}
