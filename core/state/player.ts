import type { Snake } from "../base/snake.ts";
import type { Timer } from "./clock.ts";
import type { Steering } from "./steering.ts";

/** How a snake's game ended. */
export interface Crash {
  /**
   * "wall", "self", "rival" for another snake's body, "head" for two heads that met or swapped, the
   * name of a kind of tile or mover, or "absent" for a snake that a layout gave no cells.
   */
  readonly cause: string;
  /** The player whose snake was hit, or NONE. */
  readonly into: number;
  /** When the snake left the board, if the others played on. */
  readonly leftAt?: number;
}

/** One snake, with everything that the rules count about it. */
export interface Player {
  readonly index: number;
  readonly snake: Snake;
  readonly steering: Steering;
  readonly timer: Timer;
  /** An index into the rules' speed levels. */
  level: number;
  score: number;
  /** Foods eaten, whatever they were worth. */
  eaten: number;
  /** How often it has been due, and how often it then moved. */
  beats: number;
  moves: number;
  /** Moves on which the tail is still to stay where it is. */
  owed: number;
  /** Whether the tail stayed on the last move. */
  grew: boolean;
  crash: Crash | null;
  /** It has crashed and left the board, and the others play on. */
  out: boolean;

  // The present instant. It lives here so that a move allocates nothing.
  moving: boolean;
  growing: boolean;
  /** Where the head will be: its own cell if it is not moving, NONE if it meets a wall. */
  target: number;
  /** Whether it has just eaten a food. */
  fed: boolean;
}
