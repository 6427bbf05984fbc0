import type { Twist } from "../state/rules.ts";

/** At least five foods at once. */
export const feast: Twist = (base) => ({ foodAtOnce: Math.max(base.foodAtOnce, 5) });
