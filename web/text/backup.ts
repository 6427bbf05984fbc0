import { counted, listOf } from "./formats.ts";

/** What one of each sort of thing is called, in the order that a report lists them. */
const NOUNS = {
  bests: "best score",
  stars: "level result",
  feat: "feat",
  level: "level",
  attempts: "attempt count",
  targets: "medal table",
  replays: "replay",
  games: "unfinished game",
  settings: "setting",
};

/** How many of each sort of thing. Totals are one thing, however many counters hold them. */
export type Counts = Record<keyof typeof NOUNS | "totals", number>;

/** What an import did. */
export interface ImportReport {
  added: Counts;
  /** What storage had no room for. */
  noRoom: Counts;
  /** Entries and settings from a later version. */
  newer: number;
  /** Replays and unfinished games that there was no time to check. */
  unchecked: number;
  /** What the export had no room for. */
  leftOut: number;
}

const items = (count: number) => `${counted(count, "item")} ${count === 1 ? "was" : "were"}`;

function list(counts: Counts): string {
  const sorts = (Object.keys(NOUNS) as (keyof typeof NOUNS)[]).filter((sort) => counts[sort] > 0);
  const parts = sorts.map((sort) => counted(counts[sort], NOUNS[sort]));
  return listOf(counts.totals ? [...parts, "totals"] : parts);
}

export function importSummary({ added, noRoom, newer, unchecked, leftOut }: ImportReport): string {
  const [arrived, refused] = [list(added), list(noRoom)];
  return [
    arrived ? `Imported ${arrived}.` : refused || newer || unchecked ? "" : "Nothing to add.",
    refused && `Storage is full or blocked, so ${refused} could not be saved. ` +
      "Clear replays to make room, then import again.",
    newer && `${items(newer)} made by a newer version of Snake. Update the app, then import again.`,
    unchecked && `There was no time to check ${counted(unchecked, "long game")}. ` +
      "Import again to go on.",
    leftOut && `${items(leftOut)} left out of the file for size.`,
  ].filter(Boolean).join(" ");
}

/** Why a file is refused. */
export const REFUSED = {
  notABackup: "This file is not a Snake backup.",
  tooLarge: "This file is over 5 MB, too large for a backup.",
  empty: "This file is empty.",
  cutOff: "This file is cut off.",
  notJson: "This file is not valid JSON.",
  newer: "This backup is from a newer version of Snake. Update the app to import it.",
  noList: (field: string): string => `This backup has no "${field}" list.`,
  part: (field: string, reason: string, entry?: number): string =>
    `This backup cannot be used: ${entry ? `entry ${entry} of ` : ""}"${field}" is ${reason}.`,
};

/** The part of Settings that looks after the player's data. */
export const BACKUP = {
  title: "Your data",
  about: "Scores, stars, replays, games and settings, as one file. Importing removes nothing.",
  export: "Export",
  exported: (name: string): string => `Exported as ${name}.`,
  import: "Import",
  checking: "Checking the file…",
  cancel: "Cancel",
  cancelled: "Import cancelled. Nothing has changed.",
  clear: "Clear replays",
  clearQuestion: (count: number): string =>
    `Delete ${counted(count, "replay")}? Every score stays.`,
  clearYes: "Delete replays",
  clearNo: "Keep them",
  cleared: (count: number): string => `Deleted ${counted(count, "replay")}.`,
  unreadable: (count: number): string =>
    `Unreadable entries: ${count}. Nothing is saved in their place until you set them aside. ` +
    "Exports include them either way.",
  setAside: "Set aside unreadable data",
  isAside: "It is set aside, and saving works again.",
  noRoomAside: "There is no room to set it aside.",
};
