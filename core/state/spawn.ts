import { type Heading, NONE } from "../base/grid.ts";
import { Snake } from "../base/snake.ts";
import { Player } from "./player.ts";
import { Steering } from "./steering.ts";
import type { World } from "./world.ts";

/** Adds a player whose snake covers `cells`, head first. */
export function spawn(world: World, cells: readonly number[], heading: Heading = NONE): Player {
  const { board, rules } = world;
  const stacked = rules.bodiesKill ? undefined : new Uint32Array(board.size);
  const snake = new Snake(board.occupancy, stacked);
  for (let index = cells.length - 1; index >= 0; index--) snake.pushHead(cells[index]);
  const facing = cells.length > 1 ? board.headingBetween(cells[1], cells[0]) : NONE;
  const player = new Player(snake, new Steering(heading, facing), rules.levels.length >> 1);
  world.players.push(player);
  return player;
}
