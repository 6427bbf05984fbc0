/**
 * The library: Classic as a class, and all three games behind one interface.
 *
 * @module
 */
export { createGame } from "./create.ts";
export type { Game } from "./game.ts";
export type { Cell, Direction } from "./grid.ts";
export { SnakeGame } from "./snake_game.ts";
