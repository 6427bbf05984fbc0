import { isCrowded } from "../pieces/crowd.ts";
import { movesFrom, nearHeads } from "../pieces/reach.ts";
import { isQuiet } from "../pieces/sites.ts";
import { turnOf } from "../pieces/turns.ts";
import type { ItemKind } from "../state/items.ts";
import { putItem, withdrawItem } from "../state/place.ts";
import type { Twist } from "../state/rules.ts";
import type { World } from "../state/world.ts";

/** It costs more than its segments earned, so that shrinking can save a snake but never pays. */
export const POINTS = 3;
const SEGMENTS = 2;
export const LIFE = 50;
/** It lands at most this many moves from its food, and more than HEAD_GAP from any head. */
const FOOD_GAP = 2;
const HEAD_GAP = 2;

export const toadstool: ItemKind = {
  name: "toadstool",
  isFood: false,
  grows: false,
  lure: -POINTS,
  take(_world, player) {
    player.score = Math.max(0, player.score - POINTS);
    for (let lost = 0; lost < SEGMENTS && player.snake.length > 1; lost++) player.snake.popTail();
  },
};

/** A toadstool comes up on the way to each new food, and wilts in time. */
export const poison: Twist = (base) => ({
  after(world) {
    base.after(world);
    for (const item of world.items.all.slice()) {
      if (item.kind.isFood && item.since === world.time) sprout(world, item.cell);
      if (item.kind === toadstool && turnOf(world, item.since) >= LIFE) withdrawItem(world, item);
    }
  },
});

/** Takes a cell near a food: one on a shortest way there from the nearest head, if any is. */
function sprout(world: World, food: number): void {
  const { board, players, random } = world;
  if (isCrowded(world)) return;
  const heads = players.filter(({ out }) => !out).map(({ snake }) => snake.head);
  const way = (cell: number) => Math.min(...heads.map((head) => board.distance(head, cell)));
  const near = nearHeads(world, HEAD_GAP);
  const around = [...movesFrom(board, food, FOOD_GAP).keys()]
    .filter((cell) => !near.has(cell) && !board.spared.has(cell) && isQuiet(world, cell));
  const onTheWay = around.filter((cell) => way(cell) + board.distance(cell, food) === way(food));
  const sites = onTheWay.length > 0 ? onTheWay : around;
  if (sites.length > 0) putItem(world, toadstool, sites[random.below(sites.length)], -POINTS);
}
