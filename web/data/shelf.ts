import { type DataError, reasonFor } from "../../core/game/data_error.ts";
import { type Entry, type Kind, readEntry, STORAGE_VERSION } from "./entries.ts";

/** The part of `localStorage` that is used. */
export type Backend = Pick<Storage, "length" | "key" | "getItem" | "setItem" | "removeItem">;

interface Reading {
  text: string;
  data?: unknown;
  reason?: DataError["reason"];
}

export const keyOf = (kind: Kind, name = ""): string => `snake:${kind}:${name}`;

/**
 * Checked entries in storage, each under a key of its own. That way a save rewrites nothing else,
 * damage stays in one entry, and two tabs seldom write the same key. What cannot be written, for
 * lack of storage or because unreadable data is in its place, is held in memory instead.
 */
export class Shelf {
  readonly unsaved = new Map<string, string>();
  /** Text is checked again only when it has changed. */
  private readonly readings = new Map<string, Reading>();
  private readonly said = new Set<string>();

  constructor(
    private readonly onProblem: (message: string) => void,
    private readonly backend?: Backend,
  ) {}

  get<K extends Kind>(kind: K, name?: string): Entry<K> | undefined {
    const key = keyOf(kind, name);
    return this.read(key, this.unsaved.get(key) ?? this.stored(key))?.data as Entry<K>;
  }

  list<K extends Kind>(kind: K): Entry<K>[] {
    const prefix = keyOf(kind);
    return this.keys(prefix).flatMap((key) => this.get(kind, key.slice(prefix.length)) ?? []);
  }

  /** Stores the first of `choices` that fits: the entry, then any smaller forms of it. */
  put<K extends Kind>(kind: K, name: string, ...choices: Entry<K>[]): void {
    const key = keyOf(kind, name);
    const texts = choices.map((data) => JSON.stringify({ version: STORAGE_VERSION, data }));
    const isBlocked = this.faultAt(key);
    const saved = !isBlocked &&
      texts.find((text) => this.write(key, text) || this.writeOverReplays(key, text));
    const text = saved || texts[0];
    this.readings.set(key, { text, data: JSON.parse(text).data });
    if (saved) return void this.unsaved.delete(key);
    this.unsaved.set(key, text);
    if (!isBlocked) this.sayOnce("Storage is blocked or full, so nothing is being saved.");
  }

  /** Tries again to store what is waiting in memory. */
  flush(): void {
    for (const [key, text] of this.unsaved) {
      if (!this.faultAt(key) && this.write(key, text)) this.unsaved.delete(key);
    }
  }

  remove(kind: Kind, name: string): void {
    const key = keyOf(kind, name);
    if (!this.faultAt(key)) this.write(key, null);
    this.unsaved.delete(key);
    this.readings.delete(key);
  }

  /** Why what is stored under a key cannot be read, if it cannot. */
  faultAt(key: string): Reading["reason"] {
    return this.read(key, this.stored(key))?.reason;
  }

  /** Checks an entry's text, and tells the player if it is unreadable. */
  read(key: string, text?: string | null): Reading | undefined {
    if (text == null) return;
    let reading = this.readings.get(key);
    if (reading?.text === text) return reading;
    try {
      const { version, data } = JSON.parse(text);
      reading = { text, data: readEntry(key.split(":")[1] as Kind, version, data) };
    } catch (error) {
      reading = { text, reason: reasonFor(error) };
      const cause = reading.reason === "newer" ? "from a newer version" : "damaged";
      this.sayOnce(`Some saved data is ${cause}. It is left untouched, and the rest still works.`);
    }
    this.readings.set(key, reading);
    return reading;
  }

  sayOnce(message: string): void {
    if (this.said.has(message)) return;
    this.said.add(message);
    this.onProblem(message);
  }

  keys(prefix: string): string[] {
    const stored = this.attempt((storage) =>
      Array.from(storage as Storage, (_, i) => storage.key(i)!)
    );
    return [...new Set([...stored ?? [], ...this.unsaved.keys()])]
      .filter((key) => key.startsWith(prefix));
  }

  stored(key: string): string | null | undefined {
    return this.attempt((storage) => storage.getItem(key));
  }

  /** Sets a key, or removes it for null, and says whether that worked. */
  write(key: string, text: string | null): boolean {
    return !!this.attempt((storage) => {
      if (text === null) storage.removeItem(key);
      else storage.setItem(key, text);
      return true;
    });
  }

  /** Makes room by dropping recent replays, oldest first, and puts them back if it is no use. */
  private writeOverReplays(key: string, text: string): boolean {
    const dropped = new Map<string, string>();
    for (const { id } of this.list("recent").sort((a, b) => a.date - b.date)) {
      const oldKey = keyOf("recent", id);
      const old = this.stored(oldKey);
      // Storage that refuses every write would not take the replay back, so try that first.
      if (!old || this.unsaved.has(oldKey) || !this.write(oldKey, old)) continue;
      dropped.set(oldKey, old);
      this.write(oldKey, null);
      if (this.write(key, text)) return true;
    }
    dropped.forEach((old, oldKey) => this.write(oldKey, old));
    return false;
  }

  private attempt<T>(use: (storage: Backend) => T): T | undefined {
    try {
      // Where storage is denied, even naming localStorage throws.
      return use(this.backend ?? localStorage);
    } catch {
      return undefined;
    }
  }
}
