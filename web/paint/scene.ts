import type { Board, Engine, World } from "../../core/internal.ts";
import type { Palette } from "./palette.ts";

export type Pen = CanvasRenderingContext2D;
/** Asks for a cell to be repainted, on this frame and once more on the next to clean up. */
export type Mark = (cell: number) => void;

/** How the device wants things to look. */
export interface Look {
  readonly palette: Palette;
  /** Leave out all movement that the game does not need. */
  readonly calm: boolean;
}

/** What to show on a frame. Painting reads it and never changes it. */
export interface View {
  readonly game: Engine;
  /** An earlier game to show through this one. */
  readonly ghost?: Engine;
  /** The cells that an autopilot means to visit, starting at the head. */
  readonly route?: readonly number[];
  /** Heads rest in the middle of their cells, because the game moves one step at a time. */
  readonly stepping?: boolean;
  /** Show the way each snake is about to go. */
  readonly aiming?: boolean;
}

/** Something that plays on a board: a live match, a replay or a still picture. */
export interface Show {
  readonly view: View;
  /** Lets `ms` pass before a frame. True while it wants another. */
  tick?(ms: number): boolean;
}

/** One style of picture. It decides what has changed; the painter decides where pixels go. */
export interface Scene {
  /** Catches up with the game and marks what changed. True while an animation needs more frames. */
  update(view: View, now: number, mark: Mark): boolean;
  /** Paints a whole cell, as the square from (0, 0) to (1, 1), and nothing outside it. */
  paintCell(pen: Pen, cell: number): void;
  /** Paints what straddles cells, one unit to a cell. All of it must lie on marked cells. */
  paintOver(pen: Pen): void;
}

export type SceneKind = new (world: World, look: Look) => Scene;

/** Marks the three by three cells round a point: all that a shape of radius 1 can touch. */
export function markAround(board: Board, x: number, y: number, mark: Mark): void {
  for (let row = Math.floor(y) - 1; row <= y + 1; row++) {
    for (let column = Math.floor(x) - 1; column <= x + 1; column++) mark(board.at(row, column));
  }
}

export function markAll(board: Board, mark: Mark): void {
  for (let cell = 0; cell < board.size; cell++) mark(cell);
}
