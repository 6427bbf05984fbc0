import { DataError } from "./data_error.ts";

/** A fixed tour fills 30 × 30 in at most 405,000 moves, which is 25 hours at slow speed. */
export const MAX_SIDE = 100;
export const MAX_INSTANTS = 1_000_000;
export const MAX_COMMANDS = 1_000_000;
export const MAX_TIME = 360_000_000;
export const MAX_RECORD_LENGTH = 2_000_000;

/** Throws if any of the figures is past its limit. */
export function checkLimits({ side = 0, instants = 0, time = 0, commands = 0, length = 0 }): void {
  const isPast = side > MAX_SIDE || instants > MAX_INSTANTS || time > MAX_TIME ||
    commands > MAX_COMMANDS || length > MAX_RECORD_LENGTH;
  if (isPast) throw new DataError("too large");
}
