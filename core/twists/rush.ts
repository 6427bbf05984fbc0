import type { Twist } from "../state/rules.ts";
import { totalEaten } from "../state/world.ts";

const PARTS = 75;
const MAX_FOODS = 30;

/** Each food takes a seventy-fifth off the period, down to 60% of it after thirty. */
export const rush: Twist = (base) => ({
  period: (world, player) =>
    base.period(world, player) * (PARTS - Math.min(totalEaten(world), MAX_FOODS)) / PARTS,
});
