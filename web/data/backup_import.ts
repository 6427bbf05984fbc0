import { DataError, reasonFor } from "../../core/game/data_error.ts";
import type { Engine } from "../../core/game/engine.ts";
import { decodeRecord } from "../../core/game/record_text.ts";
import { nextTask } from "../platform/next_task.ts";
import { type ImportReport, REFUSED } from "../text/backup.ts";
import { agrees, APP, makesSense, readJson } from "./backup_file.ts";
import { type Contents, merge } from "./backup_merge.ts";
import { COLLECTION_KINDS, type CollectionKind } from "./collections.ts";
import type { Entry, Kind } from "./kinds.ts";
import { readEntry } from "./entries.ts";
import { replays } from "./history.ts";
import { settingFault } from "./settings.ts";
import type { Store } from "./store.ts";
import type { Result, SavedGame } from "./types.ts";
import { verify } from "./verify.ts";

export interface ImportOptions {
  /** Aborting rejects with the signal's reason, and changes nothing. */
  signal?: AbortSignal;
  /** Hears how much of the file has been checked, from 0 to 1. */
  onProgress?: (fraction: number) => void;
  /** The milliseconds that replaying all of its games may take. */
  patience?: number;
}

type Backup = Record<string, unknown>;
type Played = Result | SavedGame;

const LISTS = ["totals", "unfinished", "bests", "recent"] as const;

/**
 * Merges a file into the store and reports what changed. A bad file changes nothing. What is from
 * a newer version, or would take too long to check, is counted and passed over.
 */
export async function importBackup(
  store: Store,
  file: Blob,
  options: ImportOptions = {},
): Promise<ImportReport> {
  const backup = await readJson(file) as Backup | null;
  if (backup?.app !== APP) throw new Error(REFUSED.notABackup);
  const reader = new Reader(backup, store, options);
  const settings = reader.settings();
  const collected = COLLECTION_KINDS.flatMap((kind) => reader.collection(kind));
  const totals = await reader.list("totals", "totals");
  const unfinished = await reader.list("game", "unfinished");
  const bests = await reader.list("best", "bests");
  const recent = await reader.list("recent", "recent");
  options.signal?.throwIfAborted();
  store.askToPersist();
  return {
    ...merge(store, { settings, collected, totals, unfinished, bests, recent }),
    newer: reader.newer,
    unchecked: reader.unchecked.size,
    leftOut: Number.isSafeInteger(backup.leftOut) ? Math.max(0, backup.leftOut as number) : 0,
  };
}

/** Checks the parts of one backup, and names the part in any error. */
class Reader {
  newer = 0;
  /** The records that there was no time for. */
  readonly unchecked = new Set<string>();
  /** Entries need not be replayed twice, nor at all if the device has them already. */
  private readonly sound: Set<string>;
  private readonly deadline: number;
  private total = 0;
  private done = 0;

  constructor(
    private readonly backup: Backup,
    store: Store,
    private readonly options: ImportOptions,
  ) {
    this.sound = new Set([...replays(store), ...store.unfinished()].map(claimOf));
    this.deadline = performance.now() + (options.patience ?? 10_000);
    this.field("version", {});
    for (const name of LISTS) {
      const items = backup[name];
      if (!Array.isArray(items)) throw new Error(REFUSED.noList(name));
      this.total += items.length;
    }
  }

  settings(): Entry<"settings"> {
    const settings = this.field("settings", this.backup.settings);
    const faults = Object.entries(settings).map(([name, value]) => settingFault(name, value));
    if (faults.includes("damaged")) throw new Error(REFUSED.part("settings", "damaged"));
    this.newer += faults.filter(Boolean).length;
    return settings;
  }

  /** An earlier version's backup has no such field. */
  collection(kind: CollectionKind): Contents["collected"] {
    const { [kind]: entries = {}, version } = this.backup;
    if (entries?.constructor !== Object) throw new Error(REFUSED.part(kind, "damaged"));
    return Object.entries(entries).flatMap(([name, item], index) => {
      try {
        return { kind, name, data: readEntry(kind, version, item) };
      } catch (error) {
        this.passOver(error, kind, index);
        return [];
      }
    });
  }

  async list<K extends Kind>(kind: K, name: typeof LISTS[number]): Promise<Entry<K>[]> {
    const { signal, onProgress } = this.options;
    const entries: Entry<K>[] = [];
    for (const [index, item] of (this.backup[name] as unknown[]).entries()) {
      await nextTask();
      signal?.throwIfAborted();
      try {
        const entry = readEntry(kind, this.backup.version, item);
        const usable = kind === "totals" ? entry : await this.usable(entry as Played);
        if (usable) entries.push(usable as Entry<K>);
      } catch (error) {
        signal?.throwIfAborted();
        this.passOver(error, name, index);
      }
      onProgress?.(++this.done / this.total);
    }
    return entries;
  }

  /** Counts an entry that is newer. Any other fault refuses the file. */
  private passOver(error: unknown, field: string, index: number): void {
    const reason = reasonFor(error);
    if (reason !== "newer") throw new Error(REFUSED.part(field, reason, index + 1));
    this.newer++;
  }

  private field(name: string, settings: unknown): Entry<"settings"> {
    try {
      return readEntry("settings", this.backup.version, settings);
    } catch (error) {
      const reason = reasonFor(error);
      throw new Error(reason === "newer" ? REFUSED.newer : REFUSED.part(name, reason));
    }
  }

  /** The entry if its moves bear it out. With no time to tell, only a score is of use. */
  private async usable(entry: Played): Promise<Played | undefined> {
    if (!makesSense(entry)) throw new DataError("damaged");
    const { record, context: { ghost } } = entry;
    if (!record || this.sound.has(claimOf(entry))) return entry;
    const game = await this.play(record);
    if (game && !agrees(entry, game)) throw new DataError("damaged");
    if (game && (!ghost || await this.play(ghost))) {
      this.sound.add(claimOf(entry));
      return entry;
    }
    this.unchecked.add(record);
    return "setup" in entry ? { ...entry, record: undefined } : undefined;
  }

  private async play(text: string): Promise<Engine | undefined> {
    const left = this.deadline - performance.now();
    if (left <= 0) return;
    try {
      return await verify(decodeRecord(text), left, this.options.signal);
    } catch (error) {
      if (reasonFor(error) !== "too large") throw error;
    }
  }
}

/** All that replaying an entry shows to be true. */
function claimOf(entry: Played): string {
  const { record, score, context: { rival, seats, ghost } } = entry;
  return JSON.stringify([record, score, rival, seats, ghost, "setup" in entry && entry.setup]);
}
