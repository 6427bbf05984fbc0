import { NONE } from "../base/grid.ts";
import { uncover } from "../pieces/cover.ts";
import { solidSite, tilesOf } from "../pieces/sites.ts";
import type { Tile, TileKind } from "../state/board.ts";
import { dropItem, layTile, putItem } from "../state/place.ts";
import type { Twist } from "../state/rules.ts";
import type { World } from "../state/world.ts";

const SHORTEST = 3;
const LONGEST = 5;

/** A food whose turn has not come. Its value is its number. */
export const unripe: TileKind = { name: "unripe", solid: true, passing: true, glows: true };

/**
 * Food comes in numbered rounds, and all but the next is solid. `notes.ripe` is the number of the
 * one that can be eaten, and `notes.rounds` counts the rounds that have begun.
 */
export const order: Twist = (base) => ({
  foodAtOnce: 0,
  after(world) {
    base.after(world);
    ripen(world);
    if (world.items.foods === 0) deal(world, base.foodAtOnce > 1 ? LONGEST : SHORTEST);
  },
});

/** Once the last food is eaten, the lowest number becomes one. */
export function ripen(world: World): void {
  const next = world.items.foods === 0 && nextUnripe(world);
  if (!next) return;
  uncover(world, next);
  putItem(world, world.rules.food, next.cell);
  world.notes.ripe = next.value;
}

export function nextUnripe({ board }: World): Tile | undefined {
  return tilesOf(board, unripe).sort((a, b) => a.value - b.value)[0];
}

/** Each round is one longer than the last, up to the longest. */
function deal(world: World, first: number): void {
  if (!dropItem(world, world.rules.food)) return;
  const { notes } = world;
  const count = Math.min(first + (notes.rounds ?? 0), LONGEST);
  notes.rounds = (notes.rounds ?? 0) + 1;
  notes.ripe = 1;
  for (let number = 2, cell; number <= count && (cell = solidSite(world)) !== NONE; number++) {
    layTile(world, unripe, cell, number);
  }
}
