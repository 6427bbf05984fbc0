import { PERIODS, SPEEDS } from "../state/clock.ts";
import type { Food } from "../state/food.ts";
import { spawn } from "../state/spawn.ts";
import { fillsBoard, type Rules } from "../state/world.ts";

/** One snake from the top left corner, one food at a time, until the board is full. */
export const classic: Rules = {
  width: 12,
  height: 20,
  playerCounts: [1],
  speeds: SPEEDS,
  takesTwists: true,
  wallsKill: true,
  bodiesKill: true,
  growsAtOnce: true,
  levels: [1],
  foodAtOnce: 1,
  maxFoodValue: 1,
  listsFood: true,
  placeSnakes: (world) => void spawn(world, [0]),
  period: ({ speed }) => PERIODS[speed],
  restock({ food, rules }) {
    while (food.count < rules.foodAtOnce && serve(food));
  },
  isWon: fillsBoard,
};

/** Says whether a food came on. A listed one waits until its cell is clear. */
function serve(food: Food): boolean {
  const { list } = food;
  if (list === null) return food.drop();
  if (list.length === 0 || !food.isFree(list[list.length - 1])) return false;
  food.put(list.pop()!);
  return true;
}
