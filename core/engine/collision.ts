import { NONE } from "../base/grid.ts";
import type { Crash, Player } from "../state/player.ts";
import type { World } from "../state/world.ts";

/**
 * What a player's planned move runs into, on the board as it will be once the leaving tails have
 * left. It only reads, so the order in which players are asked cannot matter.
 */
export function findCrash(world: World, player: Player): Crash | null {
  const { board, monster, players, rules } = world;
  const { target, snake } = player;
  if (monster !== null && meet(snake.head, target, monster.cell, monster.target)) return "monster";
  if (!player.moving) return null;
  if (target === NONE) return "wall";
  if (board.solid.has(target)) return "block";
  if (!rules.bodiesKill) return null;

  let vacated = false;
  for (let index = 0; index < players.length; index++) {
    const other = players[index];
    if (!other.moving) continue;
    if (other !== player && meet(snake.head, target, other.snake.head, other.target)) return "head";
    if (!other.growing && other.snake.tail === target) vacated = true;
  }
  if (vacated || !board.occupancy.has(target)) return null;
  return covers(player, target) ? "self" : "rival";
}

/** Whether two movers end on one cell, or pass through each other. */
function meet(fromA: number, toA: number, fromB: number, toB: number): boolean {
  return toA === toB ? toA !== NONE : toA === fromB && toB === fromA;
}

// The bitmap does not say whose cell it is. This walk happens once, on the move that ends the game.
function covers({ snake }: Player, cell: number): boolean {
  for (let index = 0; index < snake.length; index++) if (snake.at(index) === cell) return true;
  return false;
}
