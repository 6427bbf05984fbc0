import type { Cell, Direction } from "../base/grid.ts";
import type { GameEvent as EngineEvent } from "../state/journal.ts";

/** A game in progress. It changes only through these methods. */
export interface Game {
  /** "over" is the end of a Duel of several snakes; the snapshot names the winner. */
  readonly status: "playing" | "won" | "lost" | "over";
  /** Queues a turn. Players count from 0. */
  steer(player: number, direction: Direction): void;
  /** Moves a Duel snake one speed level: 1 is faster. Other games have a single level. */
  changeSpeed(player: number, by: 1 | -1): void;
  /** Runs the next instant at which anything is due. */
  step(): void;
  /** Runs every instant up to and including now + `ms`. Fractions of a millisecond add up. */
  advance(ms: number): void;
  /** Runs that snake's next move, and all else up to its move after that, which it must choose. */
  runUntilChoice(player: number): void;
  /** What the latest `step`, `advance` or `runUntilChoice` did, other than move. */
  events(): GameEvent[];
  /** The ways in which a snake can make its next move. None once it is out or the game has ended. */
  moves(player: number): Move[];
  /** A plain copy of the position. */
  snapshot(): Snapshot;
  /** An independent game, with the same future for the same commands. */
  clone(): Game;
  /** 32 bits over all that decides the future, to the whole millisecond. Equal on every machine. */
  hash(): number;
  /** The board as text, one character a cell. */
  toString(): string;
}

export interface Move {
  direction: Direction;
  /** Where it leads, through any portal or joined edge; null at a wall. */
  cell: Cell | null;
  /** Whether the snake lives through it, if the other snakes are not steered meanwhile. */
  safe: boolean;
}

/** Something that happened. A `cell` is null for what happened nowhere in particular. */
export type GameEvent = EngineEvent<Cell | null>;

export interface Snapshot {
  time: number;
  width: number;
  height: number;
  snakes: {
    /** From head to tail. None once the snake has left the board. */
    cells: Cell[];
    heading: Direction | null;
    score: number;
    crashed: boolean;
    /** The milliseconds between its moves, and the time of its next; null once it has crashed. */
    period: number;
    due: number | null;
  }[];
  /** A food has a `course` once it has flown. */
  food: { cell: Cell; value: number; course?: number }[];
  /** What else lies on the board to be taken. */
  items: { kind: string; cell: Cell; value: number }[];
  /** The creatures that are not snakes. */
  movers: { kind: string; cell: Cell; value: number }[];
  monster: Cell | null;
  contacts: number;
  /** Who won a Duel of several snakes; null for a draw and in every other game. */
  winner: number | null;
  /** What twists keep count of, such as the power that a snake holds. */
  notes: Record<string, number>;
  /** In a level: 0 until it is won, and then 1 to 3. */
  stars?: number;
  /** Present only when there are some. */
  blocks?: Cell[];
  portals?: Cell[];
  /** Every other kind of cell that a twist has laid. */
  tiles?: { kind: string; cell: Cell; value: number }[];
}
