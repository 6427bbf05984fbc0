import type { Twist } from "../state/world.ts";
import { feast } from "./feast.ts";
import { maze } from "./maze.ts";
import { portals } from "./portals.ts";
import { rush } from "./rush.ts";
import { walls } from "./walls.ts";
import { wrap } from "./wrap.ts";

/** Twists apply in this order however they are listed. Old replays rely on it: add at the end. */
export const TWISTS = { wrap, maze, walls, portals, feast, rush } satisfies Record<string, Twist>;
export type TwistName = keyof typeof TWISTS;
export const TWIST_NAMES = Object.keys(TWISTS) as readonly TwistName[];
