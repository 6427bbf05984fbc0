// The naive model of a game with twists. Each file here is one twist: a function that extends the
// model's class, as the twist itself extends the rules.
import { Model, MODELLED as BUILT_IN } from "../model.ts";
import { arrows } from "./arrows.ts";
import { closing } from "./closing.ts";
import { crates } from "./crates.ts";
import { flying } from "./flying.ts";
import { gates } from "./gates.ts";
import { ice } from "./ice.ts";
import { keys } from "./keys.ts";
import { mines } from "./mines.ts";
import { mirror } from "./mirror.ts";
import { night } from "./night.ts";
import { order } from "./order.ts";
import { patrol } from "./patrol.ts";
import { peaceful } from "./peaceful.ts";
import { poison } from "./poison.ts";
import { powers } from "./powers.ts";
import { shed } from "./shed.ts";

/** In the order in which the twists apply. */
const PARTS = {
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

/** The twists that the model knows. */
export const MODELLED = [...BUILT_IN, ...Object.keys(PARTS)];

export function modelOf(options, game) {
  const parts = game.setup.twists.flatMap((name) => PARTS[name] ?? []);
  return new (parts.reduce((Base, extend) => extend(Base), Model))(options, game);
}
