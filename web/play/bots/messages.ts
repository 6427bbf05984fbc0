import type { Setup } from "../../../core/game/options.ts";
import type { Rival } from "../../data/types.ts";

export type BotKind = Rival | "autopilot";

export interface Bot {
  player: number;
  kind: BotKind;
}

/** Brings the worker's copy of the game up to date, and asks for moves. */
export interface Question {
  setup: Setup;
  version: number;
  /** The snakes to answer for, in the order of their players. */
  bots: Bot[];
  /** Each player's commands since the last question, and the instant to answer for. */
  commands: Int32Array[];
  instants: number;
  /** Bots that have the board to themselves can play their copy this many moves ahead. */
  ahead?: number;
}

/** The headings of the next moves, in the order that they are made. */
export type Answer = number[];

/** Asks for the scores that earn the medals of a board. */
export interface TargetsQuestion {
  targetsOf: Setup;
}
