import type { Level } from "../../core/blueprint/level.ts";
import { sketchOf } from "../../core/game/sketch.ts";
import type { Show } from "../paint/view.ts";

const sketches = new WeakMap<Level, Show>();

/** A picture of what is drawn on a level. It is made once, so that a board need not paint it anew. */
export function sketch(level: Level): Show {
  if (!sketches.has(level)) {
    sketches.set(level, { view: { game: sketchOf(level), stepping: true } });
  }
  return sketches.get(level)!;
}
