import type { Engine } from "../../core/game/engine.ts";

/** One snake's place in a match. */
export interface Seat {
  /** To read. A controller changes the game only through `give`. */
  readonly game: Engine;
  readonly player: number;
  /** Gives one of a record's actions for this snake, and says whether it took effect. */
  give(action: number): boolean;
  /** Says that the controller cannot go on until the match is started again. */
  fail(): void;
}

/** Whoever steers a snake. It gives commands, and has no say in when the game moves. */
export interface Controller {
  /** The match's clock stands still while any controller is not ready. */
  readonly ready: boolean;
  /** The cells that it means to visit, from the head on, if it shows them. */
  readonly route?: readonly number[];
  /** The last chance to steer for the instant at `time`. */
  beforeInstant?(time: number): void;
  afterInstant?(): void;
  /** Called on every frame of play, once the frame's instants have run. */
  afterFrame?(): void;
  stop?(): void;
}

export type Seater = (seat: Seat) => Controller;
