import type { Twist } from "../state/rules.ts";
import { bonus } from "./bonus.ts";
import type { TwistName } from "./catalog.ts";
import { crates } from "./crates.ts";
import { feast } from "./feast.ts";
import { flip } from "./flip.ts";
import { flying } from "./flying.ts";
import { keys } from "./keys.ts";
import { maze } from "./maze.ts";
import { night } from "./night.ts";
import { order } from "./order.ts";
import { poison } from "./poison.ts";
import { portals } from "./portals.ts";
import { powers } from "./powers.ts";
import { rush } from "./rush.ts";
import { shed } from "./shed.ts";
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
  flying,
  keys,
  order,
  crates,
  poison,
  shed,
  night,
  powers,
};
