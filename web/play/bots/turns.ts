// The page and the worker must agree on when a bot steers, or their games would part.
import type { Player } from "../../../core/state/player.ts";

export function isDue({ out, timer }: Player, time: number): boolean {
  return !out && timer.due === time;
}

/** A saved game may hold this move's turn already. A second would make every later one late. */
export function isUndecided({ steering }: Player): boolean {
  return steering.upcoming === steering.heading;
}
