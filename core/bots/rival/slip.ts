import { NONE } from "../../base/grid.ts";
import type { Player } from "../../state/player.ts";
import type { World } from "../../state/world.ts";
import { dice } from "./dice.ts";
import type { Level } from "./levels.ts";

/** Whether the snake carries straight on without looking. A hash of the position is the dice. */
export function slips(
  { items }: World,
  { snake, steering: { heading } }: Player,
  level: Level,
): boolean {
  // The food changes as the game goes on, so that no cell is a blind spot for good.
  const food = items.all.reduce((sum, { cell }) => sum + cell, 0);
  const chance = (snake.length - level.sureLength) * level.clumsiness;
  return heading !== NONE && dice(food, snake.length, snake.tail, snake.head, heading) < chance;
}
