import type { Cell, Direction } from "../base/grid.ts";

/** A game in progress. It changes only through these methods. */
export interface Game {
  /** "over" is the end of a two-player Duel; the snapshot names the winner. */
  readonly status: "playing" | "won" | "lost" | "over";
  /** Queues a turn. Players count from 0. */
  steer(player: number, direction: Direction): void;
  /** Moves a Duel snake one speed level: 1 is faster. Other games have a single level. */
  changeSpeed(player: number, by: 1 | -1): void;
  /** Runs the next instant at which anything is due. */
  step(): void;
  /** Runs every instant up to and including now + `ms`. Fractions of a millisecond add up. */
  advance(ms: number): void;
  /** A plain copy of the position. */
  snapshot(): Snapshot;
}

export interface Snapshot {
  time: number;
  width: number;
  height: number;
  /** Each snake's cells run from head to tail. */
  snakes: { cells: Cell[]; heading: Direction | null; score: number; crashed: boolean }[];
  food: { cell: Cell; value: number }[];
  monster: Cell | null;
  contacts: number;
  /** Who won a two-player Duel; null for a draw and in every other game. */
  winner: number | null;
  /** Present only once a twist has placed some. */
  blocks?: Cell[];
  portals?: Cell[];
}
