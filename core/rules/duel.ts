import { fillsBoard } from "../engine/judge.ts";
import { STAGES } from "../engine/stages.ts";
import { apple } from "../pieces/apple.ts";
import { PERIODS } from "../state/clock.ts";
import { dropItem } from "../state/place.ts";
import type { Rules } from "../state/rules.ts";
import { justEaten } from "../state/world.ts";
import { placeAtRandom } from "./duel_start.ts";

const TURNS_TO_RETURN = 10;

/** Up to four snakes, each at its own speed, until one is left. */
export const duel: Rules = {
  ...STAGES,
  wallsKill: true,
  bodiesKill: true,
  levels: [1.5, 1.25, 1, 0.8, 0.6],
  food: apple,
  foodAtOnce: 6,
  maxFoodValue: 1,
  listsFood: false,
  placeSnakes: placeAtRandom,
  placeFood(world) {
    const { items, rules } = world;
    while (items.foods < rules.foodAtOnce && dropItem(world, rules.food));
  },
  period: ({ speed }) => PERIODS[speed],
  after(world) {
    const { items, larder: { returns }, rules, speed, time } = world;
    if (rules.foodAtOnce === 0) return;
    for (let n = justEaten(world); n > 0; n--) {
      returns.push(time + TURNS_TO_RETURN * PERIODS[speed]);
    }
    // With the board bare, the food that has waited longest does not wait out its turns.
    while (returns.length > 0 && (returns[0] <= time || items.foods === 0)) {
      if (!dropItem(world, rules.food)) break;
      returns.shift();
    }
  },
  isWon: fillsBoard,
};
