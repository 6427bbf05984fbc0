import { STORAGE } from "../text/storage.ts";
import type { Entry } from "./kinds.ts";
import { keyOf, type Shelf, textOf, type WithReplay } from "./shelf.ts";

/**
 * Writes to full storage by dropping replays of the `spare` kinds, oldest first and those of bests
 * last. If that is no use, it puts them back.
 */
export function writeOver(
  shelf: Shelf,
  spare: readonly WithReplay[],
  key: string,
  text: string,
): boolean {
  const replays = spare.flatMap((kind) =>
    shelf.keys(keyOf(kind)).flatMap((oldKey) => {
      const old = shelf.read(oldKey);
      const result = old?.data as Entry<WithReplay> | undefined;
      const isBest = kind === "best";
      return result?.record && oldKey !== key ? { oldKey, old: old!.text, result, isBest } : [];
    })
  ).sort((a, b) => +a.isBest - +b.isBest || a.result.date - b.result.date);

  const dropped = new Map<string, string>();
  for (const { oldKey, old, result, isBest } of replays) {
    // Storage that refuses every write would not take the replay back, so try that first.
    if (!shelf.write(oldKey, old)) continue;
    dropped.set(oldKey, old);
    shelf.write(oldKey, isBest ? textOf({ ...result, record: undefined }) : null);
    if (shelf.write(key, text)) {
      shelf.sayOnce(STORAGE.full);
      return true;
    }
  }
  dropped.forEach((old, oldKey) => shelf.write(oldKey, old));
  return false;
}
