import type { Heading } from "../../base/grid.ts";
import type { World } from "../../state/world.ts";
import { imagine } from "./imagine.ts";
import type { Survey } from "./survey.ts";

/** A line of play: where it has led, and what the world does not record about the way there. */
export interface Line {
  readonly world: World;
  /** The lures of the items that the bot has taken. */
  readonly lured: number;
  /** The time at which it first gained anything, or Infinity. */
  readonly firstGain: number;
  /** How many more times an opponent may do what was not expected of it. */
  readonly surprises: number;
}

/** The line one instant longer. */
export function extend(
  line: Line,
  turns: readonly Heading[],
  surprises: number,
  survey: Survey,
): Line {
  const { me } = survey;
  const world = imagine(line.world, turns);
  const { moving, target, score } = world.players[me];
  const met = moving ? line.world.items.at(target) : undefined;
  const lure = met && !world.items.at(target) ? survey.lureOf(met) ?? 0 : 0;
  const gained = score + lure > line.world.players[me].score;
  return {
    world,
    lured: line.lured + lure,
    firstGain: gained ? Math.min(line.firstGain, world.time) : line.firstGain,
    surprises: line.surprises - surprises,
  };
}
