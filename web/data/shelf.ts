import { type DataError, reasonFor } from "../../core/game/data_error.ts";
import { STORAGE } from "../text/storage.ts";
import type { readEntry } from "./entries.ts";
import { type Entry, type Kind, rankOf, STORAGE_VERSION } from "./kinds.ts";
import type { writeOver } from "./make_room.ts";

/** The part of `localStorage` that is used. */
export type Backend = Pick<Storage, "length" | "key" | "getItem" | "setItem" | "removeItem">;

interface Reading {
  text: string;
  data?: unknown;
  rank?: number;
  reason?: DataError["reason"];
}

export const keyOf = (kind: Kind, name = ""): string => `snake:${kind}:${name}`;
export const kindOf = (key: string): Kind => key.split(":")[1] as Kind;
export const textOf = (data: unknown): string => JSON.stringify({ version: STORAGE_VERSION, data });

/** The kinds that hold nothing but a replay. */
export const REPLAYS = ["recent", "kept"] as const;
export type WithReplay = typeof REPLAYS[number] | "best";

/**
 * Checked entries in storage, each under a key of its own. That way a save rewrites nothing else,
 * damage stays in one entry, and two tabs seldom write the same key. Nothing is ever written over
 * an entry that is unreadable or of higher rank.
 */
export class Shelf {
  /** Until this is given, what others have written counts as unreadable, and so is left alone. */
  readEntry?: typeof readEntry;
  rankOf = rankOf;
  writeOver?: typeof writeOver;
  /** What could not be written, and is held in memory until it can be. */
  readonly #unsaved = new Map<string, Reading>();
  /** Text is checked again only when it has changed. */
  readonly #readings = new Map<string, Reading>();
  readonly #said = new Set<string>();

  constructor(
    private readonly onProblem: (message: string) => void,
    private readonly backend?: Backend,
  ) {}

  get<K extends Kind>(kind: K, name?: string): Entry<K> | undefined {
    return this.#dataAt(keyOf(kind, name)) as Entry<K>;
  }

  list<K extends Kind>(kind: K): Entry<K>[] {
    return this.entriesAt(this.keys(keyOf(kind))) as Entry<K>[];
  }

  /**
   * Entries that are only shown need not be read afresh. They then miss another tab's change until
   * `mend.ts` hears of it.
   */
  entriesAt(keys: string[], isAfresh = true): unknown[] {
    return keys.map((key) => this.#dataAt(key, isAfresh)).filter((data) => data !== undefined);
  }

  names(kind: Kind): string[] {
    const prefix = keyOf(kind);
    return this.keys(prefix).map((key) => key.slice(prefix.length));
  }

  /**
   * Keeps an entry: in storage, at the cost of old replays if need be, or else in memory. Says
   * whether it reached storage.
   */
  put<K extends Kind>(kind: K, name: string, data: Entry<K>): boolean {
    const key = keyOf(kind, name);
    const reading = this.#readingOf(kind, data);
    if (outranks(this.#unsaved.get(key), reading)) return false;
    this.#unsaved.set(key, reading);
    return this.#settle(key, reading);
  }

  /** Stores an entry only if there is room, once replays of the `spare` kinds have made way. */
  fit<K extends Kind>(
    kind: K,
    name: string,
    data: Entry<K>,
    spare: readonly WithReplay[] = [],
  ): boolean {
    return this.#store(keyOf(kind, name), this.#readingOf(kind, data), spare);
  }

  /** Tries again to store what is waiting in memory. */
  flush(): void {
    for (const [key, reading] of this.#unsaved) this.#settle(key, reading);
  }

  remove(kind: Kind, name: string): void {
    const key = keyOf(kind, name);
    if (!this.faultAt(key)) this.write(key, null);
    this.#unsaved.delete(key);
    this.#readings.delete(key);
  }

  /** Why what is stored under a key cannot be read, if it cannot. */
  faultAt(key: string): Reading["reason"] {
    return this.read(key)?.reason;
  }

  sayOnce(message: string): void {
    if (this.#said.has(message)) return;
    this.#said.add(message);
    this.onProblem(message);
  }

  keys(prefix: string): string[] {
    const keys = [...this.#unsaved.keys()].filter((key) => key.startsWith(prefix));
    this.#attempt((storage) => {
      for (let index = 0, { length } = storage; index < length; index++) {
        const key = storage.key(index)!;
        if (key.startsWith(prefix) && !this.#unsaved.has(key)) keys.push(key);
      }
    });
    return keys;
  }

  stored(key: string): string | null | undefined {
    return this.#attempt((storage) => storage.getItem(key));
  }

  /** Sets a key, or removes it for null, and says whether that worked. */
  write(key: string, text: string | null): boolean {
    return !!this.#attempt((storage) => {
      if (text === null) storage.removeItem(key);
      else storage.setItem(key, text);
      return true;
    });
  }

  /** Checks what is stored under a key, and tells the player if it is unreadable. */
  read(key: string): Reading | undefined {
    const text = this.stored(key);
    if (text == null) return;
    let reading = this.#readings.get(key);
    if (reading?.text === text) return reading;
    if (!this.readEntry) return { text, reason: "newer" };
    this.#readings.set(key, reading = this.parse(key, text));
    if (reading.reason) this.sayOnce(STORAGE.unreadable(reading.reason));
    return reading;
  }

  #dataAt(key: string, isAfresh = true): unknown {
    const stored = (isAfresh ? undefined : this.#readings.get(key)) ?? this.read(key);
    const waiting = this.#unsaved.get(key);
    return (waiting && !outranks(stored, waiting) ? waiting : stored)?.data;
  }

  /** Moves an entry from memory to storage, if it can. */
  #settle(key: string, reading: Reading): boolean {
    const isReplay = kindOf(key) === "recent";
    if (this.#store(key, reading, isReplay ? REPLAYS : [...REPLAYS, "best"])) return true;
    if (outranks(this.read(key), reading)) this.#unsaved.delete(key);
    else if (!this.faultAt(key) && !this.#said.has(STORAGE.notSaving)) {
      this.sayOnce(isReplay ? STORAGE.full : STORAGE.notSaving);
    }
    return false;
  }

  #store(key: string, reading: Reading, spare: readonly WithReplay[]): boolean {
    const stored = this.read(key);
    if (stored?.reason || outranks(stored, reading)) return false;
    const { text } = reading;
    if (!this.write(key, text) && !this.writeOver?.(this, spare, key, text)) return false;
    this.#readings.set(key, reading);
    if (!outranks(this.#unsaved.get(key), reading)) this.#unsaved.delete(key);
    return true;
  }

  parse(key: string, text: string): Reading {
    try {
      const { version, data } = JSON.parse(text);
      const entry = this.readEntry!(kindOf(key), version, data);
      return { text, data: entry, rank: this.rankOf(kindOf(key), entry) };
    } catch (error) {
      return { text, reason: reasonFor(error) };
    }
  }

  /** The data is copied, so that it is the same as a later visit will read. */
  #readingOf(kind: Kind, data: unknown): Reading {
    const text = textOf(data);
    return { text, data: JSON.parse(text).data, rank: this.rankOf(kind, data) };
  }

  #attempt<T>(use: (storage: Backend) => T): T | undefined {
    try {
      // Where storage is denied, even naming localStorage throws.
      return use(this.backend ?? localStorage);
    } catch {
      return undefined;
    }
  }
}

export function outranks(one?: Reading, other?: Reading): boolean {
  return (one?.rank ?? -Infinity) > (other?.rank ?? Infinity);
}
