// What the arena and a bot's worker say to each other, as lines of JSON.
import type { Direction } from "../../core/base/grid.ts";
import type { Setup } from "../../core/game/options.ts";

/** What has happened since the last question. The first also has the setup, without its seed. */
export interface Question {
  setup?: Setup;
  player: number;
  draws: number[];
  /** By player. */
  commands: number[][];
  instants: number;
}

/** A worker gives an empty one once its bot has loaded, and then one for each question. */
export interface Answer {
  direction?: Direction;
  fault?: string;
}
