/**
 * The library: Classic as a class, and all three games behind one interface.
 *
 * @module
 */
import { TWIST_NAMES } from "./twists/catalog.ts";

export { createGame } from "./game/create.ts";
export type { Game, GameEvent, Move, Snapshot } from "./game/game.ts";
export type { GameOptions } from "./game/options.ts";
export type { Layout } from "./state/layout.ts";
export type { Cell, Direction } from "./base/grid.ts";
export { SnakeGame } from "./game/snake_game.ts";

/** Every twist's name. */
export const TWISTS: readonly string[] = TWIST_NAMES;
