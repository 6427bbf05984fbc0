import { refuse } from "../base/check.ts";
import { Random } from "../base/random.ts";
import type { TwistName } from "../twists/catalog.ts";
import type { GameOptions } from "./options.ts";

/** Frozen on purpose: one more name here would change the challenge of every date. */
const DAILY_TWISTS: readonly TwistName[] = ["wrap", "maze", "walls", "portals", "feast", "rush"];
const SIDE = 16;
const DAY = 86_400_000;

/** The challenge of a calendar date, given as YYYY-MM-DD. It is the same for everyone. */
export function dailyOptions(date: string): GameOptions {
  const random = new Random(dayNumber(date));
  const seed = random.below(2 ** 32);
  const twists = [...DAILY_TWISTS];
  const count = random.between(2, 3);
  while (twists.length > count) twists.splice(random.below(twists.length), 1);
  return { mode: "classic", seed, width: SIDE, height: SIDE, speed: "normal", twists };
}

/**
 * Runs of consecutive dates. The current run is alive until a whole day has been missed, and takes
 * in dates after `today`, which someone who has flown west has already played.
 */
export function streak(
  playedDates: Iterable<string>,
  today: string,
): { current: number; longest: number } {
  const played = new Set(Array.from(playedDates, dayNumber));
  const now = dayNumber(today);
  let current = 0;
  let longest = 0;
  for (const first of played) {
    if (played.has(first - 1)) continue;
    let length = 1;
    while (played.has(first + length)) length++;
    longest = Math.max(longest, length);
    if (first <= now + 1 && first + length >= now) current = Math.max(current, length);
  }
  return { current, longest };
}

/** Days since 1970. A date alone is read as UTC, where every day has 24 hours. */
export function dayNumber(date: string): number {
  const midnight = new Date(date);
  // The round trip refuses other spellings, and dates such as 30 February that would roll over.
  if (midnight.toJSON() !== `${date}T00:00:00.000Z`) refuse("date", "a real YYYY-MM-DD", date);
  return midnight.getTime() / DAY;
}
