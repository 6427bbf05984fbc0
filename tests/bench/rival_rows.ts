// What the parts `rival` and `twists` share.
import { cpuUsage } from "node:process";
import type { Row } from "./row.ts";

/** Far from the seeds, all under 1,000, on which the rival was tuned and is tested. */
export const FIRST_SEED = 1_000_000;
export const SHARE_TARGET = 0.8;
const MILLISECOND_TARGET = 10;

export const percentile = (values: number[], rank: number) =>
  values.toSorted((a, b) => a - b)[Math.floor(values.length * rank / 100)];

/** In milliseconds. Unlike the clock, it stands still while other programs have the processor. */
function cpuTime(): number {
  const { user, system } = cpuUsage();
  return (user + system) / 1000;
}

/** Wraps a bot so that each of its decisions adds its milliseconds to `times`. */
export const timing = (times: number[]) => (bot: () => number) => () => {
  const began = cpuTime();
  const heading = bot();
  times.push(cpuTime() - began);
  return heading;
};

export function shareRow(what: string, share: number, target = SHARE_TARGET): Row {
  return {
    what: `Rival: ${what}`,
    measured: `${(share * 100).toFixed(1)}%`,
    target: `at least ${Math.round(target * 100)}%`,
    met: share >= target,
  };
}

export function timeRow(where: string, times: number[]): Row {
  const slow = percentile(times, 99);
  return {
    what: `Rival: hard's 99th-percentile decision ${where}`,
    measured: `${slow.toFixed(1)} ms (median ${percentile(times, 50).toFixed(1)} ms)`,
    target: `under ${MILLISECOND_TARGET} ms`,
    met: slow < MILLISECOND_TARGET,
  };
}
