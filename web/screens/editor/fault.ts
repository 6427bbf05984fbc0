import { checkLevel } from "../../../core/blueprint/check.ts";
import { LevelError } from "../../../core/blueprint/error.ts";
import type { Level } from "../../../core/blueprint/level.ts";

/** What a check has against a level, if anything. */
export function faultIn(check: () => unknown): LevelError | undefined {
  try {
    check();
  } catch (error) {
    if (error instanceof LevelError) return error;
    throw error;
  }
}

export const faultOf = (level: Level): LevelError | undefined => faultIn(() => checkLevel(level));
