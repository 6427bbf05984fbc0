import type { Level } from "../blueprint/level.ts";
import { readLevel } from "../blueprint/read.ts";
import { WORLD_1 } from "./world_1.ts";
import { WORLD_2 } from "./world_2.ts";
import { WORLD_3 } from "./world_3.ts";
import { WORLD_4 } from "./world_4.ts";
import { WORLD_5 } from "./world_5.ts";
import { WORLD_6 } from "./world_6.ts";

/** The Journey, in order. Tests check each level, so the page need only read them. */
export const LEVELS: readonly Level[] = [WORLD_1, WORLD_2, WORLD_3, WORLD_4, WORLD_5, WORLD_6]
  .flat().map((text) => readLevel(text));
