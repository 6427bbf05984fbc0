import type { Engine } from "../../core/game/engine.ts";
import type { World } from "../../core/state/world.ts";
import type { Marks } from "./marks.ts";
import type { Palette } from "./palette.ts";

export type Pen = CanvasRenderingContext2D;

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
  update(view: View, now: number, marks: Marks): boolean;
  /** Paints a whole cell, as the square from (0, 0) to (1, 1), and nothing outside it. */
  paintCell(pen: Pen, cell: number): void;
  /** Paints what straddles cells, one unit to a cell. All of it must lie on marked cells. */
  paintOver(pen: Pen): void;
}

export type SceneKind = new (world: World, look: Look) => Scene;
