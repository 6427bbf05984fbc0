import { fillsBoard } from "../engine/judge.ts";
import { STAGES } from "../engine/stages.ts";
import { apple } from "../pieces/apple.ts";
import { PERIODS } from "../state/clock.ts";
import { dropItem, isFree, putItem } from "../state/place.ts";
import type { Rules } from "../state/rules.ts";
import { spawn } from "../state/spawn.ts";
import type { World } from "../state/world.ts";

/** One snake from the top left corner, one food at a time, until the board is full. */
export const classic: Rules = {
  ...STAGES,
  wallsKill: true,
  bodiesKill: true,
  levels: [1],
  food: apple,
  foodAtOnce: 1,
  maxFoodValue: 1,
  listsFood: true,
  placeSnakes: (world) => void spawn(world, [0]),
  period: ({ speed }) => PERIODS[speed],
  after(world) {
    while (world.items.foods < world.rules.foodAtOnce && serve(world));
  },
  isWon: fillsBoard,
};

/** Says whether a food came on. A listed one waits until its cell is clear. */
function serve(world: World): boolean {
  const { larder, rules } = world;
  const { list, served } = larder;
  if (list === null) return dropItem(world, rules.food);
  if (served === list.length || !isFree(world, list[served])) return false;
  putItem(world, rules.food, list[larder.served++]);
  return true;
}
