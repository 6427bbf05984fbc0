/**
 * Levels: the Journey's own, and the text form that anyone can write one in.
 *
 * @module
 */
import { refuse } from "../base/check.ts";
import { formatLevel } from "../blueprint/format.ts";
import type { Level } from "../blueprint/level.ts";
import { parseLevel } from "../blueprint/parse.ts";
import { createGame } from "../game/create.ts";
import type { Game } from "../game/game.ts";
import { levelOptions } from "../game/level_options.ts";
import type { Speed } from "../state/clock.ts";
import { LEVELS } from "./journey.ts";
import { unpack } from "./packing.ts";
import { SOLUTIONS } from "./solutions.ts";

export { formatLevel, type Level, LEVELS, parseLevel };

/**
 * Starts a game of a level, at its own speed or at another. Its snapshot also has `stars`.
 *
 * ```ts
 * const game = createLevel(parseLevel("..*\n...\n..@"));
 * game.advance(300);
 * if (game.snapshot().stars !== 3) throw new Error("two moves reach the food");
 * ```
 */
export function createLevel(level: Level, speed?: Speed): Game {
  // A level may have been put together in code, so it is held to all that a text is.
  return createGame(levelOptions(parseLevel(formatLevel(level)), speed));
}

/** A three-star run of one of the Journey's levels: U, D, L, R or "." before each `step()`. */
export function solutionOf(level: Level): string {
  const text = formatLevel(level);
  const own = LEVELS.find((other) => formatLevel(other) === text);
  return unpack((own && SOLUTIONS[own.id]) ?? refuse("level", "one of the Journey's", level.name));
}
