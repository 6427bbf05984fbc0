import { NONE } from "../base/grid.ts";
import { turnOf } from "../pieces/turns.ts";
import type { Item } from "../state/items.ts";
import { isFree } from "../state/place.ts";
import type { Twist } from "../state/rules.ts";
import type { World } from "../state/world.ts";

export const TURNS_A_HOP = 2;
/** A course is a diagonal, in two bits. Without them it is up and left. */
export const DOWN = 2;
export const RIGHT = 1;
/** The bits to turn over, in the order in which a food tries them: none, one, the other, both. */
const BOUNCES = [0, RIGHT, DOWN, DOWN | RIGHT];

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
});

/** Where a food would hop as the board stands. One that is hemmed in stays, and has no course. */
export function nextHop(world: World, item: Item): { cell: number; course?: number } {
  const { board, movers } = world;
  const { cell: from, course: last = towardsMiddle(world, from) } = item;
  for (const bounce of BOUNCES) {
    const course = last ^ bounce;
    const corner = board.beside(from, course & DOWN ? 2 : 0);
    const cell = corner === NONE ? NONE : board.beside(corner, course & RIGHT ? 1 : 3);
    if (cell === NONE || !isFree(world, cell)) continue;
    if (!movers.some((mover) => mover.cell === cell)) return { cell, course };
  }
  return { cell: from, course: undefined };
}

function hop(world: World, item: Item): void {
  const { players, items } = world;
  const entering = (cell: number) =>
    players.find(({ moving, target }) => moving && target === cell);
  if (entering(item.cell)) return;
  const landing = nextHop(world, item);
  const catcher = entering(landing.cell);
  // A catcher's tail has to stay, and it is too late for that if a head is already following it.
  if (catcher && entering(catcher.snake.tail)) return;
  if (catcher) catcher.growing = true;
  items.change(item, landing);
}

function towardsMiddle({ board }: World, cell: number): number {
  return (2 * board.row(cell) < board.height ? DOWN : 0) |
    (2 * board.column(cell) < board.width ? RIGHT : 0);
}
