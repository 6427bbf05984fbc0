import { DIRECTIONS } from "../base/grid.ts";
import type { World } from "../state/world.ts";
import type { Snapshot } from "./game.ts";

export function takeSnapshot(world: World, winner: number | null): Snapshot {
  const { board, food, monster } = world;
  const pair = (cell: number) => board.pair(cell);
  return {
    time: world.time,
    width: board.width,
    height: board.height,
    snakes: world.players.map(({ snake, steering, score, crash }) => ({
      cells: Array.from({ length: snake.length }, (_, index) => pair(snake.at(index))),
      heading: DIRECTIONS[steering.heading] ?? null,
      score,
      crashed: crash !== null,
    })),
    food: Array.from(
      food.cells.subarray(0, food.count),
      (cell, index) => ({ cell: pair(cell), value: food.values[index] }),
    ),
    monster: monster && pair(monster.cell),
    contacts: monster?.contacts ?? 0,
    winner,
    ...(board.blocks.length > 0 && { blocks: board.blocks.map(pair) }),
    ...(board.portals.length > 0 && { portals: board.portals.map(pair) }),
  };
}
