// Entries that cannot be read: finding them, and moving them out of the way.
import { KINDS } from "./entries.ts";
import { newId } from "./id.ts";
import { keyOf } from "./shelf.ts";
import type { Store } from "./store.ts";

/** Starts the keys of unreadable entries that the player has set aside. */
export const ASIDE = "snake:aside:";

/** The keys of the entries that are damaged, or from a newer version. */
export function unreadable({ shelf }: Store): string[] {
  return KINDS.flatMap((kind) => shelf.keys(keyOf(kind))).filter((key) => shelf.faultAt(key));
}

/** Moves unreadable entries to other keys, so that saving can go on. Says whether all moved. */
export function setAside(store: Store): boolean {
  const { shelf } = store;
  for (const key of unreadable(store)) {
    if (!shelf.write(`${ASIDE}${newId()}:${key}`, shelf.stored(key)!)) return false;
    shelf.write(key, null);
  }
  shelf.flush();
  return true;
}
