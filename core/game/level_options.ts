import { Drawing } from "../blueprint/drawing.ts";
import { formatLevel } from "../blueprint/format.ts";
import type { Level } from "../blueprint/level.ts";
import type { Speed } from "../state/clock.ts";
import type { GameOptions } from "./options.ts";

/**
 * The options of a game of a level. They hold all of it, so a record still plays after the level
 * has been edited. `twists` lists those of the drawn things too, for their art and sounds.
 */
export function levelOptions(level: Level, speed: Speed = level.speed): GameOptions {
  const drawing = new Drawing(level);
  const { width, height } = drawing;
  const twists = drawing.twists();
  return {
    mode: "classic",
    seed: level.seed,
    width,
    height,
    speed,
    twists,
    level: formatLevel(level),
  };
}
