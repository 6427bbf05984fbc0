import { NONE } from "../../base/grid.ts";
import type { Player } from "../../state/player.ts";
import type { World } from "../../state/world.ts";
import { dice } from "./dice.ts";
import type { Level } from "./levels.ts";

/** In a race a slip costs only a move or two, so it slips as if it were this much longer. */
const RACE_HANDICAP = 40;

/** Whether the snake carries straight on without looking. A hash of the position is the dice. */
export function slips(
  { items, notes }: World,
  { beats, moves, snake, steering: { heading } }: Player,
  level: Level,
): boolean {
  // The food changes, and so do the moves spent waiting, so no cell is a blind spot for good.
  const seed = items.all.reduce((sum, { cell }) => sum + cell, beats - moves);
  const length = snake.length + ("goal" in notes ? RACE_HANDICAP : 0);
  const chance = (length - level.sureLength) * level.clumsiness;
  return heading !== NONE && dice(seed, snake.length, snake.tail, snake.head, heading) < chance;
}
