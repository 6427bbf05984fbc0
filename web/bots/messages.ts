import type { Setup } from "../../core/game/options.ts";
import type { Rival } from "../data/types.ts";

/** Brings the worker's copy of the game up to date, and asks for moves. */
export interface Question {
  setup: Setup;
  version: number;
  /** The rival plays second; with none, the autopilot plays first. */
  rival?: Rival;
  /** The commands since the last question, and the instant to answer for. */
  commands: Int32Array[];
  instants: number;
  /** The autopilot is alone on its board, so it can play this many moves ahead. */
  moves: number;
}

/** The headings of the next moves. */
export type Answer = number[];
