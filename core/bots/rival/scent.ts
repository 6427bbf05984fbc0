import type { Sight } from "../sight.ts";
import { NEVER, type Position } from "./position.ts";

/**
 * Marks each cell with the length of its shortest path to food, round blocks but straight through
 * snakes. It leads the bot to food that lies beyond its territory.
 */
export function traceScent({ food }: Sight, { links, until }: Position, scent: Int32Array): void {
  const queue = [...food];
  scent.fill(0);
  for (const cell of queue) scent[cell] = 1;
  for (const cell of queue) {
    for (let heading = 0; heading < 4; heading++) {
      const next = links[cell * 4 + heading];
      if (scent[next] > 0 || until[next] === NEVER) continue;
      scent[next] = scent[cell] + 1;
      queue.push(next);
    }
  }
}
