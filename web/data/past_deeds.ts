import { restore } from "../../core/game/create.ts";
import { decodeRecord } from "../../core/game/record_text.ts";
import { noteDeeds } from "./deeds.ts";
import { replays } from "./history.ts";
import type { Store } from "./store.ts";

/** The results that have been played through on this visit. */
const seen = new WeakMap<Store, Set<string>>();

/** Grants what stored games prove: those from before there were feats, and imported ones. */
export function notePastDeeds(store: Store): void {
  const ids = seen.get(store) ?? new Set();
  seen.set(store, ids);
  for (const { id, setup, record, context } of replays(store)) {
    // Classic's feats go by its scores, and its games can be very long.
    if (setup.mode === "classic" || ids.has(id)) continue;
    ids.add(id);
    try {
      noteDeeds(store, restore(decodeRecord(record)), context);
    } catch {
      // A replay that does not play proves nothing.
    }
  }
}
