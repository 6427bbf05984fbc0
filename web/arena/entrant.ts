import type { Direction } from "../../core/base/grid.ts";
import { createBot } from "../../core/bots/mod.ts";
import type { Engine } from "../../core/game/engine.ts";

export const BUILT_IN = ["easy", "normal", "hard"] as const;

/** A bot in a tournament. */
export interface Entrant {
  readonly name: string;
  /** Takes a seat for one game. `draws` grows with the numbers that the game draws. */
  sit(game: Engine, player: number, draws: readonly number[]): Seated;
}

export interface Seated {
  /** Rejects with a `Fault` if the bot has lost the game by its own failure. */
  choose(): Direction | Promise<Direction>;
  leave?(): Promise<unknown>;
}

/** Its message goes on from the bot's name: "threw …", "answered …". */
export class Fault extends Error {}

export function builtIn(level: typeof BUILT_IN[number]): Entrant {
  return { name: level, sit: (game, player) => createBot(game, player, level) };
}
