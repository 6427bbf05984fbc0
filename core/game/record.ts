import type { Setup } from "./options.ts";

/**
 * Names the rules, the generator and the twists that a record was played with. A change to any of
 * them that alters a game needs a new version, and must keep the old behaviour for old records.
 */
export const RECORD_VERSION = 1;

/** A game is its record: saving, resuming, replays and links all come down to this. */
export interface GameRecord {
  readonly version: number;
  readonly setup: Setup;
  /** How many instants have run. */
  readonly instants: number;
  /** The game's time in milliseconds, which may lie between two instants. */
  readonly time: number;
  /** The commands that took effect, in order, each made by `packCommand`. */
  readonly commands: Int32Array;
}

/** Actions 0 to 3 are headings. */
export const FASTER = 4;
export const SLOWER = 5;

/**
 * A command's time stamp is the number of instants that ran before it. Its place between two
 * instants changes nothing, and small numbers make short links. 32 bits hold 134 million instants,
 * far more than can be stored.
 */
export function packCommand(instant: number, player: number, action: number): number {
  return instant * 16 + player * 8 + action;
}

export const commandInstant = (command: number): number => command >> 4;
export const commandPlayer = (command: number): number => (command >> 3) & 1;
export const commandAction = (command: number): number => command & 7;

/** A list of commands that only grows, so a view of its start never changes. */
export class CommandLog {
  private buffer = new Int32Array(64);
  private length = 0;

  push(command: number): void {
    if (this.length === this.buffer.length) {
      const old = this.buffer;
      this.buffer = new Int32Array(old.length * 2);
      this.buffer.set(old);
    }
    this.buffer[this.length++] = command;
  }

  view(): Int32Array {
    return this.buffer.subarray(0, this.length);
  }
}
