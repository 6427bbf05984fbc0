import type { Settings } from "../data/types.ts";
import { parseOwnBoard } from "../input/forms/food_list.ts";
import type { Plan } from "./plan.ts";

/** Classic on a board as it was typed. Throws an `OwnBoardError` that says what is wrong. */
export function ownPlan(typed: Settings["ownBoard"], speed: Settings["speed"]): Plan {
  const { width, height, food } = parseOwnBoard(typed);
  const layout = food ? { food: food.map((cell) => ({ cell })) } : undefined;
  return { options: { mode: "classic", width, height, speed, layout }, own: true };
}
