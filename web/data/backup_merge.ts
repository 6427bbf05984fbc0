import type { Entry } from "./entries.ts";
import { replays } from "./history.ts";
import { KEPT, type Result, type SavedGame, type Store } from "./store.ts";

/** A backup that has been checked. */
export interface Contents {
  settings: Entry<"settings">;
  totals: Entry<"totals">[];
  bests: Result[];
  unfinished: SavedGame[];
  recent: Result[];
}

/** Adds what the store lacks and says what that was. Doing it twice changes nothing more. */
export function merge(store: Store, contents: Contents): string {
  const games = mergeUnfinished(store, contents.unfinished);
  const added = {
    "best score": contents.bests.filter((best) => store.offerBest(best)).length,
    replay: mergeRecent(store, contents.recent),
    "unfinished game": games.added,
    setting: mergeSettings(store, contents.settings),
  };
  const parts = Object.entries(added).filter(([, count]) => count > 0)
    .map(([noun, count]) => `${count} ${noun}${count > 1 ? "s" : ""}`);
  if (mergeTotals(store, contents.totals)) parts.push("totals");
  return [
    parts.length > 0
      ? `Imported ${new Intl.ListFormat("en-GB").format(parts)}.`
      : "Nothing to add.",
    games.isFull && `Only ${KEPT} unfinished games are kept, so some were not added.`,
    store.shelf.unsaved.size > 0 && "Some data could not be saved on this device.",
  ].filter(Boolean).join(" ");
}

/** A setting that was chosen on this device stays. */
function mergeSettings(store: Store, theirs: Contents["settings"]): number {
  const ours = store.shelf.get("settings") ?? {};
  const missing = Object.entries(theirs).filter(([name]) => !(name in ours));
  if (missing.length > 0) store.changeSettings(Object.fromEntries(missing));
  return missing.length;
}

/** A device's totals only grow, so the copy with more games is the later one. */
function mergeTotals({ shelf }: Store, theirs: Contents["totals"]): boolean {
  let hasChanged = false;
  for (const totals of theirs) {
    if (totals.games <= (shelf.get("totals", totals.device)?.games ?? 0)) continue;
    shelf.put("totals", totals.device, totals);
    hasChanged = true;
  }
  return hasChanged;
}

function mergeRecent(store: Store, theirs: Result[]): number {
  const ours = store.recent();
  const byId = new Map([...theirs, ...ours].map((result) => [result.id, result]));
  // Ours come first, so that they win a tie and a second import finds nothing to swap.
  const all = [...new Set([...ours, ...byId.values()])];
  const kept = all.sort((a, b) => b.date - a.date).slice(0, KEPT);
  for (const result of ours) if (!kept.includes(result)) store.shelf.remove("recent", result.id);
  const added = kept.filter((result) => !ours.includes(result));
  for (const result of added) store.shelf.put("recent", result.id, result);
  return added.length;
}

/** Never pushes out a game that is here, or brings back one that is known to have ended. */
function mergeUnfinished(store: Store, theirs: SavedGame[]): { added: number; isFull: boolean } {
  const { shelf } = store;
  const ended = new Set(replays(store).map(({ context }) => context.id));
  let added = 0;
  let isFull = false;
  for (const game of theirs) {
    const { id } = game.context;
    const ours = shelf.get("game", id);
    if (ended.has(id) || ours && ours.savedAt >= game.savedAt) continue;
    if (ours || store.unfinished().length < KEPT) {
      shelf.put("game", id, game);
      added++;
    } else isFull = true;
  }
  return { added, isFull };
}
