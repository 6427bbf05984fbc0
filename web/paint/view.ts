import type { Engine } from "../../core/game/engine.ts";
import type { createCreature } from "./snake/creature.ts";

/** What to show on a frame. Painting reads it and never changes it. */
export interface View {
  readonly game: Engine;
  /** An earlier game to show through this one. */
  readonly ghost?: Engine;
  /** The cells that an autopilot means to visit, starting at the head. */
  readonly route?: readonly number[];
  /** Heads rest in the middle of their cells, because the game moves one step at a time. */
  readonly stepping?: boolean;
  /** Show the way that each snake is about to go, or the ways open to one with no heading. */
  readonly aiming?: boolean;
  /** The picture is a quarter turn clockwise, so Up shows as Right. Food and digits stay upright. */
  readonly turned?: boolean;
  /** Answers input that did nothing, whenever `count` changes. A tap has the heading NONE. */
  readonly nudge?: { readonly count: number; readonly player: number; readonly heading: number };
  /** Makes the snakes, where they need more than the usual. */
  readonly creature?: typeof createCreature;
}

/** Something that plays on a board: a live match, a replay or a still picture. */
export interface Show {
  readonly view: View;
  /** The board paints every frame while this is true. */
  readonly running?: boolean;
}
