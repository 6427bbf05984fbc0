// A tab of release 1.0 cannot read this version's records. This makes good what follows from that.
import { decodeRecord } from "../../core/game/record_text.ts";
import { ASIDE } from "./damage.ts";
import { readEntry } from "./entries.ts";
import { beats, contestOf } from "./scoring.ts";
import type { Store } from "./store.ts";

export function rescue(store: Store): void {
  for (const key of store.shelf.keys(ASIDE)) bringBack(store, key);
  fileBlockedBests(store);
}

/** That tab offers to set such games aside. One that can be read after all goes back. */
function bringBack({ shelf }: Store, key: string): void {
  const [, kind, name] = key.slice(ASIDE.length).match(/^\w+:snake:(\w+):(.*)/) ?? [];
  if (kind !== "best" && kind !== "game" && kind !== "recent") return;
  try {
    const { version, data } = JSON.parse(shelf.stored(key)!);
    const [entry, held] = [readEntry(kind, version, data), shelf.get(kind, name)];
    const isSuperseded = held && shelf.rankOf(kind, held) >= shelf.rankOf(kind, entry);
    if (isSuperseded || shelf.fit(kind, name, entry)) shelf.write(key, null);
  } catch {
    // It is damaged, or newer than this version too.
  }
}

/** That tab never writes over a best that it cannot read, so a higher score is only a replay. */
function fileBlockedBests(store: Store): void {
  for (const result of store.recent()) {
    const contest = contestOf(result.setup, result.context);
    const held = store.shelf.get("best", contest);
    if (held && beats(result, held) && result.record && decodeRecord(result.record).version === 1) {
      store.shelf.put("best", contest, result);
    }
  }
}
