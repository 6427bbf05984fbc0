import { DIRECTIONS, type Heading, NONE } from "../base/grid.ts";
import { nextInstant, playInstant } from "../engine/instant.ts";
import { copyWorld } from "../state/copy.ts";
import type { World } from "../state/world.ts";
import type { Move } from "./game.ts";

/** Tries each way on a copy of the world, so the answer holds whatever the twists. */
export function movesOf(world: World, index: number): Move[] {
  if (world.status !== "playing" || world.players[index].out) return [];
  return DIRECTIONS.flatMap((_, heading) => tryMove(copyWorld(world), index, heading) ?? []);
}

function tryMove(trial: World, index: number, heading: Heading): Move | undefined {
  const { board, players } = trial;
  const player = players[index];
  const { snake, steering, timer: { due } } = player;
  steering.offer(heading, snake.length === 1);
  if (steering.upcoming !== heading) return;

  const target = board.next(snake.head, heading);
  while (!player.crash && trial.time < due) {
    // Another snake's crash may have ended the game. It might yet turn, so the move is still tried.
    trial.time = trial.status === "playing" ? nextInstant(trial) : due;
    trial.status = "playing";
    playInstant(trial);
  }
  return {
    direction: DIRECTIONS[heading],
    cell: target === NONE ? null : board.pair(target),
    safe: !player.crash && trial.status !== "lost",
  };
}
