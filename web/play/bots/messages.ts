import type { Setup } from "../../../core/game/options.ts";
import type { Rival } from "../../data/types.ts";

export type BotKind = Rival | "autopilot";

/** Brings the worker's copy of the game up to date, and asks for moves. */
export interface Question {
  setup: Setup;
  version: number;
  player: number;
  kind: BotKind;
  /** Each player's commands since the last question, and the instant to answer for. */
  commands: Int32Array[];
  instants: number;
  /** A bot that is alone on its board can play its copy this many moves ahead. */
  ahead?: number;
}

/** The headings of the next moves. */
export type Answer = number[];

/** Asks for the scores that earn the medals of a board. */
export interface TargetsQuestion {
  targetsOf: Setup;
}
