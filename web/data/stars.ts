import type { Store } from "./store.ts";

/** The most stars that a level of the Journey has been won with. */
export function starsOf({ shelf }: Store, id: string): number {
  return shelf.get("stars", id) ?? 0;
}

export function starCount({ shelf }: Store): number {
  return shelf.list("stars").reduce((count, stars) => count + stars, 0);
}
