import type { Level } from "../../core/blueprint/level.ts";
import { factsOf } from "../../core/blueprint/progress.ts";
import { totalEaten, type World } from "../../core/state/world.ts";

/** Where a computer player should take its head next, for the goal. Any of the cells will do. */
export function wantedCells(level: Level, world: World): number[] {
  const { needed, shape, burrows } = factsOf(level);
  const isFed = totalEaten(world) >= needed;
  if (isFed && level.goal.kind === "burrow") return [...burrows];
  if (level.goal.kind === "fill" && world.players[0].snake.length >= shape.length) {
    return shape.filter((cell) => !world.board.occupancy.has(cell));
  }
  return world.items.all.filter(({ kind }) => kind.isFood || /^(key|crate)/.test(kind.name))
    .map(({ cell }) => cell);
}
