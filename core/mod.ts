/**
 * The library: Classic as a class, and all three games behind one interface.
 *
 * @module
 */
export { createGame } from "./game/create.ts";
export type { Game } from "./game/game.ts";
export type { Cell, Direction } from "./base/grid.ts";
export { SnakeGame } from "./game/snake_game.ts";
