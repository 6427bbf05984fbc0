import { PERIODS } from "../state/clock.ts";
import type { ItemKind } from "../state/items.ts";
import { dropItem, withdrawItem } from "../state/place.ts";
import type { Twist } from "../state/rules.ts";
import { atEveryNthFood, type World } from "../state/world.ts";

const EVERY = 5;
export const FULL_WORTH = 9;
/** In periods of the game, so that it lasts the same number of moves at every speed. */
const TURNS_A_POINT = 3;

export const golden: ItemKind = {
  name: "bonus",
  isFood: false,
  grows: false,
  take(_world, player, { value }) {
    player.score += value;
  },
};

/** Every fifth food brings a golden one, whose worth drains away. */
export const bonus: Twist = (base) => ({
  after(world) {
    drain(world);
    base.after(world);
    if (atEveryNthFood(world, EVERY)) dropItem(world, golden, FULL_WORTH);
  },
});

function drain(world: World): void {
  const { items, speed, time } = world;
  // Backwards, since items may go.
  for (let index = items.all.length - 1; index >= 0; index--) {
    const item = items.all[index];
    if (item.kind !== golden) continue;
    const value = FULL_WORTH - Math.floor((time - item.since) / (TURNS_A_POINT * PERIODS[speed]));
    if (value <= 0) withdrawItem(world, item);
    else if (value < item.value) items.change(item, { value });
  }
}
