import { DataError, reasonFor } from "../../core/game/data_error.ts";
import { decodeRecord } from "../../core/game/record_text.ts";
import { agrees, APP, NOT_A_BACKUP, readJson } from "./backup_file.ts";
import { type Contents, merge } from "./backup_merge.ts";
import { type Entry, type Kind, readEntry } from "./entries.ts";
import type { Result, SavedGame, Store } from "./store.ts";
import { verify } from "./verify.ts";

/** The milliseconds of work after which one record is refused. */
const PATIENCE = 10_000;

/** Merges a file into the store and sums up what changed. A bad file changes nothing. */
export async function importBackup(store: Store, file: Blob): Promise<string> {
  const backup = await readJson(file) as Record<string, unknown> | null;
  if (backup?.app !== APP) throw new Error(NOT_A_BACKUP);
  const { version } = backup;

  const list = async <K extends Kind>(kind: K, field: string): Promise<Entry<K>[]> => {
    const items = backup[field];
    if (!Array.isArray(items)) throw new Error(`This backup has no "${field}" list.`);
    const entries: Entry<K>[] = [];
    for (const item of items) {
      const name = `entry ${entries.length + 1} of "${field}"`;
      entries.push(await part(name, () => checkMoves(readEntry(kind, version, item))));
    }
    return entries;
  };

  await part('"version"', () => readEntry("settings", version, {}));
  const contents: Contents = {
    settings: await part('"settings"', () => readEntry("settings", version, backup.settings)),
    totals: await list("totals", "totals"),
    bests: await list("best", "bests"),
    unfinished: await list("game", "unfinished"),
    recent: await list("recent", "recent"),
  };
  store.askToPersist();
  const leftOut = Number(backup.leftOut);
  const items = leftOut === 1 ? "1 item was" : `${leftOut} items were`;
  return merge(store, contents) + (leftOut > 0 ? ` ${items} left out of the file for size.` : "");
}

/** Reads one part of a backup, and names it in any error. */
async function part<T>(name: string, read: () => T | Promise<T>): Promise<T> {
  try {
    return await read();
  } catch (error) {
    const reason = reasonFor(error);
    throw new Error(
      reason === "newer"
        ? "This backup is from a newer version of Snake. Update the app to import it."
        : `This backup cannot be used: ${name} is ${reason}.`,
    );
  }
}

async function checkMoves<T extends Entry<Kind>>(entry: T): Promise<T> {
  const played = entry as Result | SavedGame;
  if (played.record && !agrees(played, await verify(decodeRecord(played.record), PATIENCE))) {
    throw new DataError("damaged");
  }
  if (played.context?.ghost) await verify(decodeRecord(played.context.ghost), PATIENCE);
  return entry;
}
