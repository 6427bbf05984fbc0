import { totalScore, type Twist } from "../state/world.ts";

/** Each food takes a seventy-fifth off the period, down to 60% of it after thirty. */
const PARTS = 75;
const MAX_FOODS = 30;

export const rush: Twist = {
  summary: "Faster with every food",
  change: (base) => ({
    period: (world, player) =>
      base.period(world, player) * (PARTS - Math.min(totalScore(world), MAX_FOODS)) / PARTS,
  }),
};
