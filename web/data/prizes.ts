// The looks that have to be earned. Any other is free.
import { feats } from "./feats.ts";
import { starCount } from "./stars.ts";
import type { Store } from "./store.ts";

export type LookPart = "snake" | "food" | "garden";
export type Earnings = Record<"stars" | "feats", number>;

export interface Prize {
  part: LookPart;
  id: string;
  /** It takes `count` of these. Nothing is spent. */
  by: keyof Earnings;
  count: number;
}

/** In rising order, for stars and for feats. */
export const PRIZES: Prize[] = [
  { part: "food", id: "cherries", by: "stars", count: 9 },
  { part: "snake", id: "bumblebee", by: "stars", count: 24 },
  { part: "garden", id: "snow", by: "stars", count: 45 },
  { part: "food", id: "melon", by: "stars", count: 65 },
  { part: "garden", id: "blossom", by: "stars", count: 90 },
  { part: "garden", id: "pond", by: "stars", count: 120 },
  { part: "snake", id: "monarch", by: "stars", count: 160 },
  { part: "snake", id: "sweetheart", by: "feats", count: 2 },
  { part: "food", id: "doughnut", by: "feats", count: 5 },
  { part: "snake", id: "midnight", by: "feats", count: 8 },
  { part: "food", id: "sushi", by: "feats", count: 11 },
  { part: "snake", id: "dragon", by: "feats", count: 14 },
  { part: "snake", id: "rainbow", by: "feats", count: 17 },
];

export function earningsOf(store: Store): Earnings {
  return { stars: starCount(store), feats: feats(store).filter(({ isDone }) => isDone).length };
}

export function lockedPrizes(store: Store): Prize[] {
  const earnings = earningsOf(store);
  return PRIZES.filter(({ by, count }) => earnings[by] < count);
}

export function isUnlocked(store: Store, part: LookPart, id: string): boolean {
  return !lockedPrizes(store).some((prize) => prize.part === part && prize.id === id);
}
