export const SPEEDS = ["slow", "normal", "fast", "step"] as const;
export type Speed = typeof SPEEDS[number];

/** Milliseconds a move in Classic and Duel. A step counts as a normal move, to pace its replay. */
export const PERIODS: Record<Speed, number> = { slow: 220, normal: 150, fast: 90, step: 150 };

/** When something last had its turn, and when its next is due, in whole milliseconds. */
export class Timer {
  since = 0;
  due = 0;

  schedule(now: number, period: number): void {
    this.since = now;
    this.due = now + period;
  }
}
