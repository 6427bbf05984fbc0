import type { Setup } from "./options.ts";

/**
 * Names the rules, the generator and the stamps that a record was played with. A change that alters
 * a game needs a new version, and must keep the old behaviour for a `world.version` below it.
 */
export const RECORD_VERSION = 2;

/** A game is its record: saving, resuming, replays and links all come down to this. */
export interface GameRecord {
  readonly version: number;
  readonly setup: Setup;
  /** How many instants have run. */
  readonly instants: number;
  /** The game's time in milliseconds, which may lie between two instants. */
  readonly time: number;
  /** For each player, the commands that took effect, in order, each made by `packCommand`. */
  readonly commands: readonly Int32Array[];
  readonly credits?: Credits;
}

/** What is said about a game and has no effect on it. A reader keeps what it does not know. */
export interface Credits {
  /** Who steered each snake: "person", or the kind of bot. */
  readonly seats?: readonly string[];
  /** What each was called in a room. A rival's name is empty. */
  readonly names?: readonly string[];
}

/** Actions 0 to 3 are headings. */
export const FASTER = 4;
export const SLOWER = 5;
/** Takes back the turns that wait. Not in version 1. */
export const RETRACT = 6;

/**
 * A command's stamp is how often its own snake had been due before it. Where it fell between two
 * such beats changes nothing, and nothing that another player does can shift it, so machines that
 * hear of commands in different orders still agree. Version 1 counted the whole game's instants.
 */
export function packCommand(stamp: number, action: number): number {
  return stamp * 8 + action;
}

export const stampOf = (command: number): number => command >> 3;
export const actionOf = (command: number): number => command & 7;
