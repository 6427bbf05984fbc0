// The naive model of a game with twists. Each file here is one twist: a function that extends the
// model's class, as the twist itself extends the rules.
import { Model, MODELLED as BUILT_IN } from "../model.ts";

/** In the order in which the twists apply. */
const PARTS = {};

/** The twists that the model knows. */
export const MODELLED = [...BUILT_IN, ...Object.keys(PARTS)];

export function modelOf(options, game) {
  const parts = game.setup.twists.flatMap((name) => PARTS[name] ?? []);
  return new (parts.reduce((Base, extend) => extend(Base), Model))(options, game);
}
