import { refuse } from "../base/check.ts";
import { LEGEND, type Level } from "../blueprint/level.ts";
import { levelOf } from "../blueprint/progress.ts";
import { rulesOf } from "../blueprint/rules.ts";
import { DataError } from "./data_error.ts";
import type { Engine } from "./engine.ts";
import { levelOptions } from "./level_options.ts";
import { openGame } from "./open.ts";
import type { Setup } from "./options.ts";

/** It does not ask whether the level can be won, so a stricter check never shuts out a record. */
export function openLevel(setup: Setup, version: number): Engine {
  const level = readOwn(setup);
  if (!level.board.join("").includes(LEGEND.head)) refuse("level", "one with a start", level.name);
  const own = levelOptions(level);
  for (const key of ["mode", "width", "height", "twists", "layout"] as const) {
    if (String(setup[key]) !== String(own[key])) refuse(key, "the level's own", setup[key]);
  }
  return openGame(setup, rulesOf(level), version);
}

/** A record's level was written by `formatLevel`, so what cannot be read is from a later one. */
function readOwn(setup: Setup): Level {
  try {
    return levelOf(setup)!;
  } catch {
    throw new DataError("newer");
  }
}
