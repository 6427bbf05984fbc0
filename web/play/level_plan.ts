import type { Level } from "../../core/blueprint/level.ts";
import { levelOptions } from "../../core/game/level_options.ts";
import type { Speed } from "../../core/state/clock.ts";
import type { LevelContext } from "../data/types.ts";
import { levelName } from "../text/levels.ts";
import type { Plan } from "./plan.ts";

interface Origin {
  source: LevelContext["source"];
  /** What its source knows it by, if that is not the level's own id. */
  id?: string;
  speed?: Speed;
  /** The record of a run to race. */
  ghost?: string;
}

export function levelPlan(level: Level, { source, id = level.id, speed, ghost }: Origin): Plan {
  const options = levelOptions(level, speed);
  return { options, ghost, level: { source, id, name: levelName(level) } };
}
