import { NONE } from "../base/grid.ts";
import type { Item } from "../state/items.ts";
import { isFree } from "../state/place.ts";
import type { World } from "../state/world.ts";
import { findSite, nearHeads } from "./reach.ts";

const HEAD_GAP = 2;

/** Moves an item to a free cell that suits, if there is one. It may be harmful, so not to a head. */
export function relocate(world: World, item: Item, suits: (cell: number) => boolean): void {
  const near = nearHeads(world, HEAD_GAP);
  const cell = findSite(world, (cell) => isFree(world, cell) && !near.has(cell) && suits(cell));
  if (cell === NONE) return;
  world.items.change(item, { cell });
  world.journal.add({ type: "appeared", kind: item.kind.name, cell });
}
