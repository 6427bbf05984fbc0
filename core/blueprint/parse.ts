import { checkLevel } from "./check.ts";
import { LevelError } from "./error.ts";
import type { Level } from "./level.ts";
import { type Lines, readLevel } from "./read.ts";

/**
 * Reads a level's text form. One that cannot be read, or plainly cannot be won, throws a
 * `RangeError` that names the place.
 *
 * ```ts
 * const level = parseLevel(`
 *   name: Home
 *   goal: burrow 1
 *
 *   .U.
 *   .*.
 *   .@.`);
 * if (level.board.length !== 3) throw new Error("the board has three rows");
 * ```
 */
export function parseLevel(text: string): Level {
  const lines: Lines = {};
  const level = readLevel(text, lines);
  try {
    checkLevel(level);
  } catch (error) {
    if (!(error instanceof LevelError)) throw error;
    const { reason, cell, key } = error;
    // A fault in a key that was left unsaid is put at the top of the board.
    const line = lines[cell?.[0] ?? key!] ?? lines[0];
    throw new LevelError(reason, { line, cell, key });
  }
  return level;
}
