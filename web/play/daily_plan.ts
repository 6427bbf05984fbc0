import { boardOf } from "../../core/game/daily_board.ts";
import { type Challenge, challengeOn } from "../../core/game/daily_version.ts";
import { localDate } from "../platform/local_date.ts";
import type { Plan } from "./plan.ts";

/** Today's challenge, or practice on another. Ask at the last moment: midnight may have passed. */
export function dailyPlan(challenge: Challenge = challengeOn(localDate()), ghost?: string): Plan {
  const practice = challenge.date !== localDate() || undefined;
  return { options: boardOf(challenge), daily: challenge.date, practice, ghost };
}
