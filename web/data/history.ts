// What has been played, as the menu lists it. None of this is needed for a first game.
import type { Result, Store, Totals } from "./store.ts";

/** Every best outside the daily challenge, newest first. */
export function bests({ shelf }: Store): Result[] {
  return newestFirst(shelf.list("best").filter(({ context }) => !context.daily));
}

/** The best result of each date played, latest date first. The date is `context.daily`. */
export function dailies({ shelf }: Store): Result[] {
  return shelf.list("best").filter(({ context }) => context.daily)
    .sort((a, b) => a.context.daily! < b.context.daily! ? 1 : -1);
}

/** The last games and every best that has a record, each once, newest first. */
export function replays(store: Store): (Result & { record: string; isBest: boolean })[] {
  const bests = store.shelf.list("best");
  const all = new Map([...bests, ...store.recent()].map((result) => [result.id, result]));
  return newestFirst([...all.values()]).flatMap(({ record, ...result }) => {
    const isBest = result.score > 0 && bests.some(({ id }) => id === result.id);
    return record ? { ...result, record, isBest } : [];
  });
}

/** Of this device and of every one whose backup was imported. */
export function totals({ shelf }: Store): Totals {
  const devices = shelf.list("totals");
  const sum = (name: keyof Totals) => devices.reduce((total, device) => total + device[name], 0);
  return { games: sum("games"), score: sum("score"), wins: sum("wins"), time: sum("time") };
}

function newestFirst(results: Result[]): Result[] {
  return results.sort((a, b) => b.date - a.date);
}
