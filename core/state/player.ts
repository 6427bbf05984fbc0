import { NONE } from "../base/grid.ts";
import type { Snake } from "../base/snake.ts";
import { Timer } from "./clock.ts";
import type { Steering } from "./steering.ts";

/** What a head ran into. "head" is two heads that met or swapped; "rival" is the other's body. */
export type Crash = "wall" | "block" | "self" | "rival" | "head" | "monster";

/** One snake, with everything that the rules count about it. */
export class Player {
  readonly timer: Timer = new Timer();
  score = 0;
  moves = 0;
  /** Moves on which the tail is still to stay where it is. */
  owed = 0;
  /** Whether the tail stayed on the last move. */
  grew = false;
  crash: Crash | null = null;

  // The plan for the present instant. It lives here so that a move allocates nothing.
  moving = false;
  growing = false;
  /** Where the head will be: its own cell if it is not moving, NONE if it meets a wall. */
  target: number = NONE;

  /** `level` is an index into the rules' speed levels. */
  constructor(readonly snake: Snake, readonly steering: Steering, public level: number) {}
}
