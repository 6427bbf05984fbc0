/** What is stored: the kinds of entry, and how older versions become this one. */
import { timeOf } from "../../core/game/record_writer.ts";
import type { Collected } from "./collections.ts";
import type { Best, Counter, Result, SavedGame, Series } from "./types.ts";

/** The step at index n turns an entry of version n + 1 into one of version n + 2. */
export const MIGRATIONS: ((kind: Kind, data: unknown) => unknown)[] = [];
export const STORAGE_VERSION = MIGRATIONS.length + 1;

/**
 * A tab of release 1.0 may be open too. It drops unknown fields from what it rewrites, but never
 * touches a kind that it does not know, which is why `setting`, `series` and `kept` are kinds.
 */
interface Entries extends Collected {
  /** Only what the player has chosen. settings.ts checks the fields one by one. */
  settings: Record<string, unknown>;
  setting: { name: string; value: unknown };
  game: SavedGame;
  /** A second copy of a saved game's series. */
  series: Series;
  /** When the game of that id was finished. */
  ended: number;
  best: Best;
  recent: Result;
  /** A replay that came with an import, and is not pushed out by newer games. */
  kept: Result;
  totals: Counter;
  device: string;
}

export type Kind = keyof Entries;
export type Entry<K extends Kind> = Entries[K];

/** An entry never replaces one of higher rank: a better best, or a game that is further on. */
export function rankOf(kind: Kind, data: unknown): number {
  if (kind === "best") return (data as Best).score;
  return kind === "game" ? timeOf((data as SavedGame).record) : 0;
}
