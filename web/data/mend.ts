import { keyOf, kindOf, outranks, type Shelf } from "./shelf.ts";

/** A tab sees another's write a moment late, so it can write over an entry of higher rank. */
export function mend(
  shelf: Shelf,
  { key, oldValue, newValue }: Pick<StorageEvent, "key" | "oldValue" | "newValue">,
): void {
  if (!oldValue || !newValue || !key?.startsWith("snake:")) return;
  const [kind, replaced] = [kindOf(key), shelf.parse(key, oldValue)];
  if (outranks(replaced, shelf.read(key))) {
    shelf.put(kind, key.slice(keyOf(kind).length), replaced.data as never);
  }
}
