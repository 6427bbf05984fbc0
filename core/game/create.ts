import { TWIST_RULES } from "../twists/mod.ts";
import { checkBlend } from "../twists/needs.ts";
import { openBlend } from "./blend.ts";
import type { Engine } from "./engine.ts";
import type { Game } from "./game.ts";
import { openLevel } from "./open_level.ts";
import { checkOptions, type GameOptions } from "./options.ts";
import { type GameRecord, RECORD_VERSION } from "./record.ts";
import { playOut, Replay } from "./replay.ts";

// These take any game, so they bring the rules of every twist with them. `blend.ts` and `open.ts` do not.

/**
 * Starts a game of Classic, Chase or Duel. Bad options throw a `RangeError` that names the value.
 *
 * ```ts
 * const game = createGame({ mode: "classic", seed: 7, layout: { food: [{ cell: [0, 2] }] } });
 * game.steer(0, "R");
 * game.advance(300);
 * if (game.snapshot().snakes[0].score !== 1) throw new Error("two moves reach the food");
 * ```
 */
export function createGame(options: GameOptions): Game {
  return createEngine(options);
}

/** The same game, with the world and the record that the app needs. */
export function createEngine(options: GameOptions, version: number = RECORD_VERSION): Engine {
  const setup = checkOptions(options);
  if (setup.level !== undefined) return openLevel(setup, version);
  checkBlend(setup);
  return openBlend(setup, setup.twists.map((name) => TWIST_RULES[name]), version);
}

/** The game at the end of its record, ready to go on. Throws unless the whole record plays out. */
export function restore(record: GameRecord): Engine {
  return playOut(record, createEngine(record.setup, record.version));
}

export function replayOf(record: GameRecord): Replay {
  return new Replay(record, createEngine(record.setup, record.version));
}
