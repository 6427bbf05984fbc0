import type { Store } from "./store.ts";

/** This many entries are checked within a frame on a slow phone. */
const AT_A_TIME = 50;

/**
 * Checks a large store's bests a few at a time. The shelf remembers what it has checked, so no list
 * or result has to wait for all of them later.
 */
export async function readAhead({ shelf }: Store): Promise<void> {
  const names = shelf.names("best");
  while (names.length > AT_A_TIME) {
    await new Promise((resolve) => setTimeout(resolve));
    for (const name of names.splice(-AT_A_TIME)) shelf.get("best", name);
  }
}
