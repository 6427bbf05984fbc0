import { NONE } from "../base/grid.ts";
import { periodOf } from "../engine/instant.ts";
import { movesFrom } from "../pieces/reach.ts";
import { hasMover } from "../pieces/sites.ts";
import { turnOf } from "../pieces/turns.ts";
import { PERIODS } from "../state/clock.ts";
import type { Item } from "../state/items.ts";
import { isFree } from "../state/place.ts";
import type { Player } from "../state/player.ts";
import type { Twist } from "../state/rules.ts";
import type { World } from "../state/world.ts";

export const TURNS_A_HOP = 2;
/** A course is a diagonal, in two bits. Without them it is up and left. */
export const DOWN = 2;
export const RIGHT = 1;
/** The bits to turn over, in the order in which a food tries them: none, one, the other, both. */
const BOUNCES = [0, RIGHT, DOWN, DOWN | RIGHT];
/** The most moves ahead that a bot is shown. */
const FORECAST = 24;

/** Food hops diagonally, and bounces off whatever is in its way. */
export const flying: Twist = (base) => ({
  food: { ...base.food, name: "flyer" },
  // Food hops before the snakes move, so a head can meet it where it is or where it lands.
  move(world) {
    const hops = Math.floor(turnOf(world) / TURNS_A_HOP);
    if (hops > (world.notes.hops ?? 0)) {
      world.notes.hops = hops;
      for (const item of world.items.all) if (item.kind.isFood) hop(world, item);
    }
    base.move(world);
  },
  /** Food is as fast as a snake, so a bot is shown each lying still where it can be headed off. */
  advise(world, player) {
    forecast(world, player);
    base.advise?.(world, player);
  },
});

/** Where a food would hop as the board stands. One that is hemmed in stays, and has no course. */
export function nextHop(world: World, item: Item): { cell: number; course?: number } {
  const { board } = world;
  const { cell: from, course: last = towardsMiddle(world, from) } = item;
  for (const bounce of BOUNCES) {
    const course = last ^ bounce;
    const corner = board.beside(from, course & DOWN ? 2 : 0);
    const cell = corner === NONE ? NONE : board.beside(corner, course & RIGHT ? 1 : 3);
    if (cell === NONE || !isFree(world, cell)) continue;
    if (!hasMover(world, cell)) return { cell, course };
  }
  return { cell: from, course: undefined };
}

function hop(world: World, item: Item): void {
  const { players, items } = world;
  const entering = (cell: number) =>
    players.filter(({ moving, target }) => moving && target === cell);
  if (entering(item.cell).length > 0) return;
  const landing = nextHop(world, item);
  // A snake and its twin may catch it together.
  const catchers = entering(landing.cell);
  // A catcher's tail has to stay, and it is too late for that if a head is already following it.
  if (catchers.some(({ snake }) => entering(snake.tail).length > 0)) return;
  for (const catcher of catchers) catcher.growing = true;
  items.change(item, landing);
}

/** Hops each food on to the first cell where a player could meet it, and stops it there. */
function forecast(world: World, player: Player): void {
  const { board, items, notes, speed } = world;
  const reach = movesFrom(board, player.snake.head, FORECAST);
  for (let hops = (notes.hops ?? 0) + 1, moves = 0; moves < FORECAST; hops++) {
    moves = 1 + (hops * TURNS_A_HOP * PERIODS[speed] - player.timer.due) / periodOf(world, player);
    for (const item of items.all) {
      const isMet = (reach.get(item.cell) ?? Infinity) <= moves;
      if (item.kind.isFood && !isMet) items.change(item, nextHop(world, item));
    }
  }
  notes.hops = Infinity;
}

function towardsMiddle({ board }: World, cell: number): number {
  return (2 * board.row(cell) < board.height ? DOWN : 0) |
    (2 * board.column(cell) < board.width ? RIGHT : 0);
}
