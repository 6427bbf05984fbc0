import type { Twist } from "../state/world.ts";

export const feast: Twist = {
  summary: "Five foods at once",
  change: (base) => ({ foodAtOnce: Math.max(base.foodAtOnce, 5) }),
};
