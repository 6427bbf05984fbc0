// Adds a backup to the store. It only ever uses free room, so nothing of the player's makes way.
import type { Counts } from "../text/backup.ts";
import {
  type Collection,
  COLLECTION_KINDS,
  type CollectionKind,
  COLLECTIONS,
} from "./collections.ts";
import { newId } from "./id.ts";
import { counters, foldDays, isFolded, removeFolded } from "./counters.ts";
import { type Entry, rankOf } from "./kinds.ts";
import { replays } from "./history.ts";
import { beats, contestOf, isInterim } from "./scoring.ts";
import { chosenSettings, writeSetting } from "./settings.ts";
import { REPLAYS, type Shelf } from "./shelf.ts";
import type { Store } from "./store.ts";
import type { Best, Counter, Result, SavedGame } from "./types.ts";

/** A backup that has been checked. */
export interface Contents {
  settings: Record<string, unknown>;
  collected: { kind: CollectionKind; name: string; data: Entry<CollectionKind> }[];
  totals: Counter[];
  bests: Best[];
  unfinished: SavedGame[];
  recent: Result[];
}

/** For each thing that the store lacked, whether it was stored. */
type Outcomes = boolean[];

/** Adds what the store lacks, what matters most first. Doing it twice changes nothing more. */
export function merge(store: Store, contents: Contents): { added: Counts; noRoom: Counts } {
  const { shelf } = store;
  const outcomes: [keyof Counts, Outcomes][] = [
    ["bests", mergeBests(shelf, contents.bests)],
    ...COLLECTION_KINDS.map((
      kind,
    ): [CollectionKind, Outcomes] => [kind, mergeCollection(shelf, kind, contents.collected)]),
    ["totals", [...new Set(mergeTotals(shelf, contents.totals))]],
    ["settings", mergeSettings(shelf, contents.settings)],
    ["games", mergeUnfinished(store, contents.unfinished)],
    ["replays", mergeReplays(store, contents)],
  ];
  const counts = (wanted: boolean) =>
    Object.fromEntries(
      outcomes.map(([sort, all]) => [sort, all.filter((outcome) => outcome === wanted).length]),
    ) as Counts;
  return { added: counts(true), noRoom: counts(false) };
}

/** The scores alone. A best that is beaten stays among the replays. */
function mergeBests(shelf: Shelf, theirs: Best[]): Outcomes {
  return theirs.toSorted((a, b) => b.score - a.score).flatMap((best) => {
    const contest = contestOf(best.setup, best.context);
    const ours = shelf.get("best", contest);
    if (!beats(best, ours)) return [];
    const fitScore = (of: Best) => shelf.fit("best", contest, { ...of, record: undefined });
    if (!ours?.record || REPLAYS.some((kind) => shelf.get(kind, ours.id))) return fitScore(best);
    // Our replay is taken out first, since there may not be room for it twice.
    if (fitScore(ours) && shelf.fit("kept", ours.id, ours) && fitScore(best)) return true;
    shelf.remove("kept", ours.id);
    shelf.fit("best", contest, ours);
    return false;
  });
}

function mergeCollection(
  shelf: Shelf,
  wanted: CollectionKind,
  theirs: Contents["collected"],
): Outcomes {
  return theirs.filter(({ kind }) => kind === wanted).flatMap(({ kind, name, data }) => {
    const ours = shelf.get(kind, name);
    const isNews = ours === undefined || shelf.rankOf(kind, data) > shelf.rankOf(kind, ours);
    if (!isNews) return [];
    const { wouldLose }: Collection<unknown> = COLLECTIONS[kind];
    const isSafe = ours === undefined || !wouldLose?.(ours, data) || shelf.fit(kind, newId(), ours);
    return isSafe && shelf.fit(kind, name, data);
  });
}

/** A counter only grows, so the copy with more games is the later one. */
function mergeTotals(shelf: Shelf, theirs: Counter[]): Outcomes {
  const folds = foldDays([...counters(shelf), ...theirs]);
  const outcomes = theirs.filter((counter) => !isFolded(counter, folds)).flatMap((counter) =>
    counter.games > (shelf.get("totals", counter.device)?.games ?? 0)
      ? shelf.fit("totals", counter.device, counter)
      : []
  );
  removeFolded(shelf);
  return outcomes;
}

/** A setting that was chosen on this device stays. */
function mergeSettings(shelf: Shelf, theirs: Contents["settings"]): Outcomes {
  const ours = chosenSettings(shelf);
  return Object.entries(theirs).filter(([name]) => !Object.hasOwn(ours, name))
    .map(([name, value]) => writeSetting(shelf, name, value, "fit"));
}

/** Never rewinds a game, or brings back one that is known to have ended. */
function mergeUnfinished(store: Store, theirs: SavedGame[]): Outcomes {
  const { shelf } = store;
  const results = [...shelf.list("recent"), ...shelf.list("best"), ...shelf.list("kept")];
  const ended = new Set(results.flatMap((result) => isInterim(result) ? [] : result.context.id));
  return theirs.flatMap((game) => {
    const { id, series } = game.context;
    const ours = store.saved(id);
    if (shelf.get("ended", id)) return [];
    if (ours ? rankOf("game", ours) >= rankOf("game", game) : ended.has(id)) return [];
    if (!shelf.fit("game", id, { ...game, checkpoint: undefined })) return false;
    if (series) shelf.fit("series", id, series);
    return true;
  });
}

/** Those of bests first, then the newest. */
function mergeReplays(store: Store, { bests, recent }: Contents): Outcomes {
  const { shelf } = store;
  const seen = new Set(replays(store).map(({ id }) => id));
  return [...bests, ...recent.toSorted((a, b) => b.date - a.date)].flatMap((result) => {
    if (!result.record || seen.has(result.id)) return [];
    seen.add(result.id);
    const contest = contestOf(result.setup, result.context);
    const best = shelf.get("best", contest);
    return best?.id === result.id && best.score === result.score
      ? shelf.fit("best", contest, result)
      : shelf.fit("kept", result.id, result);
  });
}
