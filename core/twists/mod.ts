import type { Twist } from "../state/rules.ts";
import { bonus } from "./bonus.ts";
import type { TwistName } from "./catalog.ts";
import { feast } from "./feast.ts";
import { flip } from "./flip.ts";
import { maze } from "./maze.ts";
import { portals } from "./portals.ts";
import { rush } from "./rush.ts";
import { walls } from "./walls.ts";
import { wrap } from "./wrap.ts";

export const TWIST_RULES: Record<TwistName, Twist> = {
  wrap,
  maze,
  walls,
  portals,
  feast,
  rush,
  bonus,
  flip,
};
