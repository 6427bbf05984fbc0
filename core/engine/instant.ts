import { NONE } from "../base/grid.ts";
import type { Player } from "../state/player.ts";
import type { World } from "../state/world.ts";
import { findCrash } from "./collision.ts";

// This file is the hot path: its loops count with an index because an iterator is an allocation
// until the optimiser removes it.

/** The next time at which a snake, the monster or a returning food is due. */
export function nextInstant({ players, monster, food, time }: World): number {
  let next = players[0].timer.due;
  for (let i = 1; i < players.length; i++) next = Math.min(next, players[i].timer.due);
  if (monster !== null) next = Math.min(next, monster.timer.due);
  // Food that found no free cell is overdue, and is tried again whenever something moves.
  if (food.returns.length > 0 && food.returns[0] > time) next = Math.min(next, food.returns[0]);
  return next;
}

/** Plays everything that is due at `world.time`. After a crash nothing moves, and this is false. */
export function playInstant(world: World): boolean {
  const { players, monster, board, time } = world;
  for (let i = 0; i < players.length; i++) plan(world, players[i]);
  const hunting = monster !== null && monster.timer.due === time;
  if (hunting) monster.target = monster.stepToward(board, players[0].snake.head);

  let crashed = false;
  for (let i = 0; i < players.length; i++) {
    const player = players[i];
    // Only the monster can harm a snake that is not moving.
    if (player.moving || hunting) player.crash = findCrash(world, player);
    if (player.crash !== null) crashed = true;
  }
  if (crashed) return false;

  // Every tail leaves before any head arrives, or it would clear the bit that a head just set.
  for (let i = 0; i < players.length; i++) {
    const player = players[i];
    if (player.moving && !player.growing) player.snake.popTail();
  }
  let eaten = 0;
  for (let i = 0; i < players.length; i++) {
    const player = players[i];
    if (player.moving && moveHead(world, player)) eaten++;
  }
  if (hunting) {
    monster.from = monster.cell;
    monster.cell = monster.target;
    if (board.occupancy.has(monster.cell)) monster.contacts++;
  }
  world.rules.restock?.(world, eaten);
  scheduleDue(world);
  return true;
}

/** Sets the next turn of everything whose turn is now. */
export function scheduleDue(world: World): void {
  const { players, monster, time } = world;
  for (let i = 0; i < players.length; i++) {
    const player = players[i];
    if (player.timer.due === time) player.timer.schedule(time, periodOf(world, player));
  }
  if (monster?.timer.due === time) monster.timer.schedule(time, monster.nextPeriod());
}

export function periodOf(world: World, player: Player): number {
  return Math.round(world.rules.period(world, player) * world.rules.levels[player.level]);
}

function plan({ board, food, rules, time }: World, player: Player): void {
  player.target = player.snake.head;
  player.moving = player.growing = false;
  if (player.timer.due !== time || player.steering.take() === NONE) return;
  const target = board.next(player.snake.head, player.steering.heading);
  if (!rules.wallsKill && board.stops(target)) return;
  player.target = target;
  player.moving = true;
  player.growing = player.owed > 0 || (rules.growsAtOnce && target !== NONE && food.has(target));
}

/** Says whether the snake ate. */
function moveHead({ food, rules }: World, player: Player): boolean {
  player.snake.pushHead(player.target);
  player.moves++;
  player.grew = player.growing;
  if (player.owed > 0) player.owed--;
  if (!food.has(player.target)) return false;
  const value = food.take(player.target);
  player.score += value;
  if (!rules.growsAtOnce) player.owed += value;
  return true;
}
