import { NONE } from "../base/grid.ts";
import type { Twist } from "../state/rules.ts";
import { atEveryNthFood, totalEaten } from "../state/world.ts";

const PARTS = 75;
const MAX_FOODS = 30;
/** One food's worth of speed is too little to notice, so it is heard after this many. */
const TELL_EVERY = 5;

/** Each food takes a seventy-fifth off the period, down to 60% of it after thirty. */
export const rush: Twist = (base) => ({
  period: (world, player) =>
    base.period(world, player) * (PARTS - Math.min(totalEaten(world), MAX_FOODS)) / PARTS,
  after(world) {
    base.after(world);
    if (!atEveryNthFood(world, TELL_EVERY) || totalEaten(world) > MAX_FOODS) return;
    world.journal.add({ type: "did", kind: "faster", cell: NONE, player: NONE });
  },
});
