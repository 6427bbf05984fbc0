import { PERIODS } from "../state/clock.ts";
import type { World } from "../state/world.ts";

/**
 * How many of the game's periods have passed in whole, since the opening or since a given time.
 * Twists count in these turns, so that they last the same number of moves at every speed.
 */
export function turnOf({ time, speed }: World, since = 0): number {
  return Math.floor((time - since) / PERIODS[speed]);
}
