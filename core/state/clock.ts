export const SPEEDS = ["slow", "normal", "fast", "step"] as const;
export type Speed = typeof SPEEDS[number];

/** Milliseconds a move in Classic and Duel. A step counts as a normal move, to pace its replay. */
export const PERIODS: Record<Speed, number> = { slow: 220, normal: 150, fast: 90, step: 150 };

/** When something last had its turn, and when its next is due, in whole milliseconds. */
export interface Timer {
  since: number;
  due: number;
}

export function schedule(timer: Timer, now: number, period: number): void {
  timer.since = now;
  timer.due = now + period;
}
