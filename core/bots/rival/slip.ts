import { NONE } from "../../base/grid.ts";
import type { Player } from "../../state/player.ts";
import type { World } from "../../state/world.ts";
import type { Level } from "./levels.ts";

/** Whether the snake carries straight on without looking. A hash of the position is the dice. */
export function slips(
  { items }: World,
  { snake, steering: { heading } }: Player,
  level: Level,
): boolean {
  // The food changes as the game goes on, so that no cell is a blind spot for good.
  let hash = 0;
  for (const { cell } of items.all) hash += cell;
  for (const part of [snake.length, snake.tail, snake.head, heading]) {
    hash = Math.imul(hash ^ (hash >>> 15) ^ (part << 16), 0x9e3779b1);
  }
  const chance = (snake.length - level.sureLength) * level.clumsiness;
  return heading !== NONE && (hash >>> 0) / 2 ** 32 < chance;
}
