import { decodeRecord } from "../../core/game/record_text.ts";
import { restore } from "../../core/game/create.ts";
import { agrees, APP, makesSense, MAX_FILE_SIZE } from "./backup_file.ts";
import { COLLECTION_KINDS } from "./collections.ts";
import { counters } from "./counters.ts";
import { ASIDE, unreadable } from "./damage.ts";
import { STORAGE_VERSION } from "./kinds.ts";
import { chosenSettings, settingFault } from "./settings.ts";
import type { Store } from "./store.ts";
import type { Result, SavedGame } from "./types.ts";

/** Kept free for the fields around the entries. */
const FRAME_SIZE = 1000;

/** Everything in the store as JSON. Whatever this writes, `importBackup` takes. */
export function exportBackup(store: Store): string {
  const { shelf } = store;
  const damaged = [...unreadable(store), ...shelf.keys(ASIDE)]
    .map((key) => ({ key, text: shelf.stored(key) }));
  const sound = <T extends Result | SavedGame>(entries: T[]): T[] =>
    entries.filter((entry) => {
      if (playsOut(entry)) return true;
      damaged.push({ key: "does not replay", text: JSON.stringify(entry) });
    });
  const games = sound(store.unfinished().map(({ checkpoint: _, ...game }) => game));
  const recent = sound([...store.recent(), ...shelf.list("kept")]);
  // A score outlives its replay.
  const bests = shelf.list("best").map((best) => sound([best])[0] ?? withoutRecord(best))
    .filter(makesSense);
  const settings = Object.entries(chosenSettings(shelf)).filter(([name, value]) => {
    if (settingFault(name, value) !== "damaged") return true;
    damaged.push({ key: name, text: JSON.stringify(value) });
  });

  // Storage can hold a little more than a file may, so room goes to what matters most first.
  const budget = new Budget(MAX_FILE_SIZE - FRAME_SIZE);
  const totals = counters(shelf).filter(budget.takes);
  const scores = bests.filter((best) => budget.takes(withoutRecord(best)));
  const collections = COLLECTION_KINDS.map((kind) => {
    const entries = shelf.names(kind).map((name) => [name, shelf.get(kind, name)]);
    return [kind, Object.fromEntries(entries.filter(budget.takes))];
  });
  return JSON.stringify({
    app: APP,
    version: STORAGE_VERSION,
    totals,
    ...Object.fromEntries(collections),
    settings: Object.fromEntries(settings.filter(budget.takes)),
    unfinished: games.filter(budget.takes),
    bests: scores.map((best) => budget.takes({ record: best.record }) ? best : withoutRecord(best)),
    damaged: damaged.filter(budget.takes),
    recent: recent.filter(budget.takes),
    leftOut: budget.refused,
  });
}

function playsOut(entry: Result | SavedGame): boolean {
  try {
    if (!makesSense(entry)) return false;
    if (entry.context.ghost) restore(decodeRecord(entry.context.ghost));
    return !entry.record || agrees(entry, restore(decodeRecord(entry.record)));
  } catch {
    return false;
  }
}

function withoutRecord(result: Result): Result {
  return { ...result, record: undefined, context: { ...result.context, ghost: undefined } };
}

/** Counts down the bytes that a file has left. */
class Budget {
  refused = 0;

  constructor(private left: number) {}

  takes = (item: unknown): boolean => {
    const size = new TextEncoder().encode(`${JSON.stringify(item)},`).length;
    const fits = size <= this.left;
    if (fits) this.left -= size;
    else this.refused++;
    return fits;
  };
}
