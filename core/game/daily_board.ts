import { dailyOptions } from "./daily.ts";
import { secondDailyOptions } from "./daily_2.ts";
import { type Challenge, challengeOf } from "./daily_version.ts";
import { checkOptions, type Setup } from "./options.ts";

export function boardOf({ date, version }: Challenge): Setup {
  return checkOptions(version === 1 ? dailyOptions(date) : secondDailyOptions(date));
}

/** Whether a game is, in every option, one that some release deals on a date. */
export function isDealtOn(date: string, setup: Setup): boolean {
  return JSON.stringify(setup) === JSON.stringify(boardOf(challengeOf(date, setup)));
}
