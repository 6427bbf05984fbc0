import type { Engine } from "../../core/game/engine.ts";
import type { Result, SavedGame } from "./entries.ts";
import { scoreOf, summarise } from "./scoring.ts";

export const APP = "snake";
export const MAX_FILE_SIZE = 5 * 1024 * 1024;
export const NOT_A_BACKUP = "This file is not a Snake backup.";

/** Whether what an entry claims is what its moves come to. */
export function agrees(entry: Result | SavedGame, game: Engine): boolean {
  if (!("score" in entry)) return game.status === "playing";
  return entry.score === scoreOf(game, entry.context.rival) &&
    JSON.stringify(entry.setup) === JSON.stringify(summarise(game.setup));
}

/** Reads a file as JSON, however an editor saved it, or throws an error that says what is wrong. */
export async function readJson(file: Blob): Promise<unknown> {
  if (file.size > MAX_FILE_SIZE) throw new Error("This file is over 5 MB, too large for a backup.");
  const text = decode(new Uint8Array(await file.arrayBuffer())).trim();
  if (!text) throw new Error("This file is empty.");
  try {
    return JSON.parse(text);
  } catch {
    if (!/^\{\s*("|$)/.test(text)) throw new Error(NOT_A_BACKUP);
    throw new Error(isCutOff(text) ? "This file is cut off." : "This file is not valid JSON.");
  }
}

/** JSON starts with an ASCII character, so UTF-16 shows by a byte-order mark or a zero byte. */
function decode(bytes: Uint8Array): string {
  if (bytes[0] === 0xff || bytes[1] === 0) return new TextDecoder("utf-16le").decode(bytes);
  if (bytes[0] === 0xfe || bytes[0] === 0) return new TextDecoder("utf-16be").decode(bytes);
  // Streaming lets a last character be incomplete, which is a cut and not another encoding.
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes, { stream: true });
  } catch {
    return new TextDecoder("windows-1252").decode(bytes);
  }
}

function isCutOff(text: string): boolean {
  const structure = text.replace(/\\./g, "").replace(/"[^"]*("|$)/g, "");
  return structure.split("{").length > structure.split("}").length;
}
