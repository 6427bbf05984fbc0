import { NONE } from "../base/grid.ts";
import { uncover } from "../pieces/cover.ts";
import { solidSite, tilesOf } from "../pieces/sites.ts";
import type { TileKind } from "../state/board.ts";
import type { ItemKind } from "../state/items.ts";
import { dropItem, layTile, putItem, withdrawItem } from "../state/place.ts";
import type { Twist } from "../state/rules.ts";
import type { World } from "../state/world.ts";

/** The chests of a round, and of one in a game that would have several foods at once. */
const FEW = 3;
const MANY = 5;

/** Its value is its lock: an index into KEYS. */
export const chest: TileKind = { name: "chest", solid: true, passing: true, glows: true };

/** A key scores nothing, so its value cannot tell its lock. Each is a kind of its own. */
export const KEYS: readonly ItemKind[] = Array.from({ length: MANY }, (_, lock) => ({
  name: `key${lock + 1}`,
  isFood: false,
  grows: false,
  lure: 0.6,
  take() {},
}));

/** Food comes in rounds of locked chests, each with a key somewhere on the board. */
export const keys: Twist = (base) => ({
  foodAtOnce: 0,
  after(world) {
    base.after(world);
    unlock(world);
    const waiting = tilesOf(world.board, chest).length + world.items.foods;
    if (waiting === 0) deal(world, base.foodAtOnce > 1 ? MANY : FEW);
  },
});

/** Each chest whose key has gone from the board gives up its food. */
export function unlock(world: World): void {
  for (const tile of tilesOf(world.board, chest)) {
    const key = KEYS[tile.value];
    if (world.items.all.some(({ kind }) => kind === key)) continue;
    uncover(world, tile);
    putItem(world, world.rules.food, tile.cell);
  }
}

function deal(world: World, count: number): void {
  // Another twist may have taken a chest away, and left its key.
  for (const item of world.items.all.filter(({ kind }) => KEYS.includes(kind))) {
    withdrawItem(world, item);
  }
  let lock = 0;
  for (let cell; lock < count && (cell = solidSite(world)) !== NONE; lock++) {
    layTile(world, chest, cell, lock);
  }
  for (const key of KEYS.slice(0, lock)) dropItem(world, key, 0);
  if (lock === 0) dropItem(world, world.rules.food);
}
