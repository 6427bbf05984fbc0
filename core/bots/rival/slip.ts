import { NONE } from "../../base/grid.ts";
import type { Sight } from "../sight.ts";
import type { Level } from "./levels.ts";

/** Whether the snake carries straight on without looking. A hash of the position is the dice. */
export function slips({ me: { snake, heading }, food }: Sight, level: Level): boolean {
  // The food changes as the game goes on, so that no cell is a blind spot for good.
  let hash = 0;
  for (const cell of food) hash += cell;
  for (const part of [snake.length, snake.tail, snake.head, heading]) {
    hash = Math.imul(hash ^ (hash >>> 15) ^ (part << 16), 0x9e3779b1);
  }
  const chance = (snake.length - level.sureLength) * level.clumsiness;
  return heading !== NONE && (hash >>> 0) / 2 ** 32 < chance;
}
