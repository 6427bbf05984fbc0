import { NONE } from "../../grid.ts";
import type { Sight } from "../sight.ts";

/** Up to this length a snake never slips, so that no round is over before it has begun. */
const SURE_LENGTH = 10;

/** Whether the snake misses its turn here. The chance comes from the position, so it repeats. */
export function slips({ me: { snake, heading }, food }: Sight, clumsiness: number): boolean {
  let hash = 0;
  for (const part of [food.count && food.cells[0], snake.length, snake.tail, snake.head, heading]) {
    hash = Math.imul(hash ^ (hash >>> 15) ^ part, 0x9e3779b1);
  }
  return heading !== NONE && (hash >>> 0) / 2 ** 32 < (snake.length - SURE_LENGTH) * clumsiness;
}
