import { type Heading, NONE } from "../base/grid.ts";
import { Snake } from "../base/snake.ts";
import type { Player } from "./player.ts";
import { Steering } from "./steering.ts";
import type { World } from "./world.ts";

/** Adds a player whose snake covers `cells`, head first. With none, it is out from the start. */
export function spawn(world: World, cells: readonly number[], heading: Heading = NONE): Player {
  const { board, players, rules } = world;
  const snake = new Snake(board.occupancy, board.crossings);
  for (let index = cells.length - 1; index >= 0; index--) snake.pushHead(cells[index]);
  const facing = cells.length > 1 && heading === NONE
    ? board.headingBetween(cells[1], cells[0])
    : NONE;
  const out = cells.length === 0;
  const player: Player = {
    index: players.length,
    snake,
    steering: new Steering(heading, facing),
    timer: { since: 0, due: 0 },
    level: rules.levels.length >> 1,
    score: 0,
    eaten: 0,
    beats: 0,
    moves: 0,
    owed: 0,
    grew: false,
    crash: out ? { cause: "absent", into: NONE } : null,
    out,
    moving: false,
    growing: false,
    target: NONE,
    fed: false,
  };
  players.push(player);
  return player;
}
