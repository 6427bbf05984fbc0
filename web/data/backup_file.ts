import type { Engine } from "../../core/game/engine.ts";
import { decodeRecord } from "../../core/game/record_text.ts";
import { RULES } from "../../core/rules/mod.ts";
import { REFUSED } from "../text/backup.ts";
import { decodeText } from "./decode_text.ts";
import { scoreOf, summarise } from "./scoring.ts";
import type { Result, SavedGame } from "./types.ts";

export const APP = "snake";
export const MAX_FILE_SIZE = 5 * 1024 * 1024;

/** Whether an entry's context is one that its game can have. */
export function makesSense(entry: Result | SavedGame): boolean {
  const { mode, players, width, height } = "setup" in entry
    ? entry.setup
    : decodeRecord(entry.record).setup;
  const { rival, seats, daily, ghost, series, level } = entry.context;
  const raced = ghost && decodeRecord(ghost).setup;
  const isLevel = (speed: number) => speed < RULES[mode].levels.length;
  return (!rival || players > 1) &&
    (!seats || !rival && players > 2 && seats.length === players && seats[0] === "person") &&
    (!level || !entry.record || decodeRecord(entry.record).setup.level !== undefined) &&
    (!daily || mode === "classic") &&
    (!raced || raced.mode === mode && raced.width === width && raced.height === height) &&
    (!series || series.wins.length === players) &&
    (!series?.levels || series.levels.length === players && series.levels.every(isLevel));
}

/** Whether what an entry claims is what its moves come to. */
export function agrees(entry: Result | SavedGame, game: Engine): boolean {
  const score = scoreOf(game, entry.context);
  if (!("setup" in entry)) return game.status === "playing" && (entry.score ?? score) === score;
  return entry.score === score &&
    JSON.stringify(entry.setup) === JSON.stringify(summarise(game.setup));
}

/** Reads a file as JSON, however an editor saved it, or throws an error that says what is wrong. */
export async function readJson(file: Blob): Promise<unknown> {
  if (file.size > MAX_FILE_SIZE) throw new Error(REFUSED.tooLarge);
  const text = decodeText(new Uint8Array(await file.arrayBuffer())).trim();
  if (!text) throw new Error(REFUSED.empty);
  try {
    return JSON.parse(text);
  } catch {
    if (!/^\{\s*("|$)/.test(text)) throw new Error(REFUSED.notABackup);
    throw new Error(isCutOff(text) ? REFUSED.cutOff : REFUSED.notJson);
  }
}

function isCutOff(text: string): boolean {
  const structure = text.replace(/\\./g, "").replace(/"[^"]*("|$)/g, "");
  return structure.split("{").length > structure.split("}").length;
}
