import { PERIODS } from "../state/clock.ts";
import { fillsBoard, type Rules } from "../state/world.ts";
import { placeAtRandom } from "./duel_start.ts";

const TURNS_TO_RETURN = 10;

/** One or two snakes, each at its own speed, until one crashes. */
export const duel: Rules = {
  width: 24,
  height: 18,
  playerCounts: [2, 1],
  speeds: ["slow", "normal", "fast"],
  takesTwists: true,
  wallsKill: true,
  bodiesKill: true,
  growsAtOnce: true,
  levels: [1.5, 1.25, 1, 0.8, 0.6],
  foodAtOnce: 6,
  maxFoodValue: 1,
  listsFood: false,
  placeSnakes: placeAtRandom,
  placeFood({ food, rules }) {
    while (food.count < rules.foodAtOnce && food.drop());
  },
  period: ({ speed }) => PERIODS[speed],
  restock({ food, speed, time }, eaten) {
    const { returns } = food;
    for (let n = 0; n < eaten; n++) returns.push(time + TURNS_TO_RETURN * PERIODS[speed]);
    // With the board bare, the food that has waited longest does not wait out its turns.
    while (returns.length > 0 && (returns[0] <= time || food.count === 0) && food.drop()) {
      returns.shift();
    }
  },
  isWon: fillsBoard,
};
