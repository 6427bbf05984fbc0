import { NONE } from "../base/grid.ts";
import type { Crash, Player } from "../state/player.ts";
import type { World } from "../state/world.ts";

export function collide(world: World): void {
  const { players } = world;
  for (let i = 0; i < players.length; i++) {
    if (!players[i].out) players[i].crash = findCrash(world, players[i]);
  }
}

/** What a snake's plan runs into, on the board as it will be once the leaving tails have left. */
function findCrash(world: World, player: Player): Crash | null {
  const { board, movers, players, rules } = world;
  const { target, snake: { head } } = player;
  for (let i = 0; i < movers.length; i++) {
    const mover = movers[i];
    if (meet(head, target, mover.cell, mover.target)) return crash(mover.kind.name);
  }
  if (!player.moving) return null;
  if (target === NONE) return crash("wall");
  if (board.solid.has(target)) return crash(board.tiles.get(target)!.kind.name);
  if (!rules.bodiesKill) return null;

  let tailsLeaving = 0;
  for (let i = 0; i < players.length; i++) {
    const other = players[i];
    if (!other.moving) continue;
    if (other !== player && meet(head, target, other.snake.head, other.target)) {
      return crash("head", i);
    }
    if (!other.growing && other.snake.tail === target) tailsLeaving++;
  }
  // Where snakes have crossed, a tail may leave a cell that another segment still covers.
  return board.segmentsOn(target) > tailsLeaving ? crashIntoBody(players, player) : null;
}

/** Whether two things end on one cell, or pass through each other. */
function meet(fromA: number, toA: number, fromB: number, toB: number): boolean {
  return toA === toB ? toA !== NONE : toA === fromB && toB === fromA;
}

// The bitmap does not say whose cell it is. This walk happens only on a fatal move.
function crashIntoBody(players: Player[], { target, index }: Player): Crash {
  const owner = players.findIndex(({ snake }) => snake.cells().includes(target));
  return crash(owner === index ? "self" : "rival", owner);
}

function crash(cause: string, into: number = NONE): Crash {
  return { cause, into };
}
