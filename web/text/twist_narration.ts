import type { TwistName } from "../../core/twists/catalog.ts";
import type { Narration } from "./narration.ts";

/** What each twist adds to the words at Step speed. */
export const TWIST_NARRATION: Partial<Record<TwistName, Narration>> = {
  portals: { points: ["portal"] },
  bonus: { names: { bonus: ({ value }) => `golden food worth ${value}` } },
};
