import type { Twist } from "../state/rules.ts";
import { arrows } from "./arrows.ts";
import { bonus } from "./bonus.ts";
import type { TwistName } from "./catalog.ts";
import { closing } from "./closing.ts";
import { crates } from "./crates.ts";
import { feast } from "./feast.ts";
import { flip } from "./flip.ts";
import { flying } from "./flying.ts";
import { gates } from "./gates.ts";
import { ice } from "./ice.ts";
import { keys } from "./keys.ts";
import { maze } from "./maze.ts";
import { mines } from "./mines.ts";
import { mirror } from "./mirror.ts";
import { night } from "./night.ts";
import { order } from "./order.ts";
import { patrol } from "./patrol.ts";
import { peaceful } from "./peaceful.ts";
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
  arrows,
  ice,
  gates,
  closing,
  patrol,
  flying,
  keys,
  order,
  crates,
  poison,
  mines,
  shed,
  night,
  mirror,
  powers,
  peaceful,
};
