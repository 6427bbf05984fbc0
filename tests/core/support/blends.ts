import { TWIST_NAMES } from "../../../core/twists/catalog.ts";

/** Every set of twists, from none to all. */
export const BLENDS = TWIST_NAMES.reduce(
  (blends, name) => [...blends, ...blends.map((blend) => [...blend, name])],
  [[]],
);
