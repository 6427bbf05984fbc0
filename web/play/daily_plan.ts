import { dailyOptions } from "../../core/game/daily.ts";
import { localDate } from "../platform/local_date.ts";
import type { Plan } from "./plan.ts";

/** Today's challenge. Ask at the last moment, since midnight may have passed. */
export function dailyPlan(): Plan {
  const daily = localDate();
  return { options: dailyOptions(daily), daily };
}
