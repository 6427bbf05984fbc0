// What has been played, as the menu lists it. None of this is needed for a first game.
import { restore } from "../../core/game/create.ts";
import { streak } from "../../core/game/daily.ts";
import type { Setup } from "../../core/game/options.ts";
import { decodeRecord } from "../../core/game/record_text.ts";
import { MODES } from "../../core/rules/catalog.ts";
import { localDate } from "../platform/local_date.ts";
import { scoreOf } from "./scoring.ts";
import { keyOf, REPLAYS, type WithReplay } from "./shelf.ts";
import type { Store } from "./store.ts";
import type { Best, Result, SavedGame } from "./types.ts";

type Replayable = Result & { record: string; isBest: boolean };

/** Every best outside the daily challenge, newest first. */
export function bests({ shelf }: Store): Best[] {
  return newestFirst(shelf.list("best").filter(({ context }) => !context.daily));
}

/** The same by game, highest first. */
export function bestsByGame(store: Store): Best[] {
  const place = ({ setup }: Best) => MODES.indexOf(setup.mode);
  return bests(store).sort((a, b) => place(a) - place(b) || b.score - a.score);
}

/** The best result of each challenge played, latest date first. The date is `context.daily`. */
export function dailies({ shelf }: Store): Best[] {
  return shelf.list("best").filter(({ context }) => context.daily)
    .sort((a, b) => a.context.daily! < b.context.daily! ? 1 : -1);
}

/** The last games, imported ones and every best that has a record, each once, newest first. */
export function replays({ shelf }: Store, isAfresh = true): Replayable[] {
  // Going through a large store's keys is slow, so it is done once for all three kinds.
  const keys = shelf.keys("snake:");
  const resultsOf = (kind: WithReplay) => {
    const prefix = keyOf(kind);
    return shelf.entriesAt(keys.filter((key) => key.startsWith(prefix)), isAfresh) as Result[];
  };
  const bests = resultsOf("best");
  const bestIds = new Set(bests.map(({ id }) => id));
  const byId = new Map<string, Replayable>();
  for (const result of [...bests, ...REPLAYS.flatMap(resultsOf)]) {
    const { id, score, record } = result;
    if (record) byId.set(id, { ...result, record, isBest: score > 0 && bestIds.has(id) });
  }
  return newestFirst([...byId.values()]);
}

/** Deletes every replay and keeps every score. Returns how many went. */
export function clearReplays(store: Store): number {
  const { shelf } = store;
  const before = replays(store).length;
  for (const kind of REPLAYS) for (const id of shelf.names(kind)) shelf.remove(kind, id);
  for (const contest of shelf.names("best")) {
    const best = shelf.get("best", contest);
    if (best?.record) shelf.put("best", contest, { ...best, record: undefined });
  }
  shelf.flush();
  return before - replays(store).length;
}

/** What a row says of an unfinished game, beside its context and date. */
export function progressOf(saved: SavedGame): { setup: Setup; score: number; played: number } {
  const { setup, time } = decodeRecord(saved.record);
  return { setup, score: savedScore(saved) ?? 0, played: saved.played ?? time };
}

/** A save that does not hold its score is played through, once. Undefined if it does not play. */
function savedScore(saved: SavedGame): number | undefined {
  try {
    return saved.score ??= scoreOf(restore(decodeRecord(saved.record)), saved.context);
  } catch {
    return undefined;
  }
}

/** The run of daily challenges that is going on, and the longest. */
export function streakOf(store: Store): ReturnType<typeof streak> {
  return streak(dailies(store).map(({ context }) => context.daily!), localDate());
}

function newestFirst<T extends Result>(results: T[]): T[] {
  return results.sort((a, b) => b.date - a.date);
}
