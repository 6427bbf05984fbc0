import type { World } from "../../core/state/world.ts";
import type { Marks } from "./marks.ts";
import type { Look } from "./look.ts";
import type { View } from "./view.ts";

export type Pen = CanvasRenderingContext2D;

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
