// A daily link is `?mode=daily`, then perhaps a date and a version, then perhaps a replay to race.
import { checkOneOf } from "../../../core/base/check.ts";
import { dayNumber } from "../../../core/game/daily.ts";
import { isDealtOn } from "../../../core/game/daily_board.ts";
import { type Challenge, challengeOf, challengeOn } from "../../../core/game/daily_version.ts";
import type { GameRecord } from "../../../core/game/record.ts";
import { decodeRecord, encodeRecord } from "../../../core/game/record_text.ts";
import type { Address } from "../../data/share/pasted.ts";
import type { SavedGame } from "../../data/types.ts";
import { localDate } from "../../platform/local_date.ts";
import { parametersOf } from "../../platform/query.ts";
import { dailyPlan } from "../../play/daily_plan.ts";
import { badLink, GAME_KEPT } from "../../text/app.ts";
import { DAILY_LINK } from "../../text/daily.ts";
import type { App } from "../app.ts";

export function queryOf({ date, version }: Challenge): string {
  return `?mode=daily&date=${date}&v=${version}`;
}

/** The challenge that a query names, if any. One that was never dealt throws a worded error. */
function namedIn(query: string): Challenge | undefined {
  const parameters = parametersOf(query);
  const date = parameters.get("date");
  if (!date || parameters.get("mode")?.toLowerCase() !== "daily") return;
  const dealt = challengeOn(date).version;
  const version = Number(parameters.get("v") || dealt);
  if (version > 2) throw new Error(DAILY_LINK.newer);
  try {
    dayNumber(date);
    return { date, version: checkOneOf("v", version, [...new Set([1, dealt] as const)]) };
  } catch (error) {
    throw new Error(badLink((error as Error).message));
  }
}

/** Opens the challenge that a query names, or else today's, and says whether it came on. */
export function playDaily(app: App, query: string): Promise<boolean> {
  return open(app, query, namedIn(query));
}

/**
 * Opens a link's challenge against its ghost, and says whether it did. The board comes from the
 * date alone, so a game on any other board is turned away.
 */
export async function raceDaily(app: App, address: Address, record: GameRecord): Promise<boolean> {
  try {
    const named = namedIn(address.search);
    if (!named) return false;
    const { date, version } = named;
    if (!isDealtOn(date, record.setup) || challengeOf(date, record.setup).version !== version) {
      throw new Error(DAILY_LINK.otherBoard);
    }
    return await open(app, address.search + address.hash, named, encodeRecord(record));
  } catch (error) {
    app.say((error as Error).message);
    return false;
  }
}

async function open(app: App, address: string, named?: Challenge, ghost?: string) {
  const { session, store, trail } = app;
  const { date, version } = named ?? challengeOn(localDate());
  const saved = store.unfinished();
  const fits = ({ context, record }: SavedGame, index: number) => {
    if (!context.daily || context.ghost !== ghost) return false;
    // A reload goes on with the game that was on screen, even if midnight has passed since.
    if (!named && index === 0 && trail.screen === "play") return true;
    return context.daily === date && !(context.practice && date === localDate()) &&
      challengeOf(date, decodeRecord(record).setup).version === version;
  };
  const fitting = saved.find(fits);
  const isResumed = !!fitting && await session.resume(fitting);
  if (!isResumed && !await session.begin(dailyPlan({ date, version }, ghost))) return false;
  const { plan } = session.round!;
  if (plan.practice) app.say(DAILY_LINK.practice(plan.daily!));
  else if (!isResumed && saved.length > 0) app.say(GAME_KEPT);
  session.linked = plan;
  trail.branch("play", address);
  return true;
}
