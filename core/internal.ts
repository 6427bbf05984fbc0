/**
 * What the app needs beyond the library. Unlike `mod.ts`, this may change in any release.
 *
 * @module
 */
export type { Board } from "./board.ts";
export { checkOneOf, checkWhole } from "./check.ts";
export { type Speed, SPEEDS } from "./clock.ts";
export { createEngine } from "./create.ts";
export type { Engine } from "./engine.ts";
export * from "./grid.ts";
export { nextInstant } from "./instant.ts";
export { checkOptions, type GameOptions, type Setup } from "./options.ts";
export type { Crash, Player } from "./player.ts";
export { Random } from "./random.ts";
export * from "./record.ts";
export { Replay, restore } from "./replay.ts";
export { type Mode, MODES, RULES } from "./rules/mod.ts";
export { TWIST_NAMES, type TwistName, TWISTS } from "./twists/mod.ts";
export { totalScore, type World } from "./world.ts";
