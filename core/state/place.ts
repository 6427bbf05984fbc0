import { countBits } from "../base/bitmap.ts";
import { NONE } from "../base/grid.ts";
import type { TileKind } from "./board.ts";
import type { Item, ItemKind } from "./items.ts";
import type { World } from "./world.ts";

// Putting things on the board and taking them off, with the events that say so.

/** Whether a cell has no snake, item or solid tile. */
export function isFree(world: World, cell: number): boolean {
  return (takenIn(world, cell >> 5) & (1 << cell)) === 0;
}

export function putItem(world: World, kind: ItemKind, cell: number, value = 1): void {
  world.items.add({ kind, cell, value, since: world.time });
  world.journal.add({ type: "appeared", kind: kind.name, cell });
}

/** Puts an item on a random free cell, and says whether there was one. */
export function dropItem(world: World, kind: ItemKind, value = 1): boolean {
  const cell = randomFreeCell(world);
  if (cell !== NONE) putItem(world, kind, cell, value);
  return cell !== NONE;
}

/** Takes away an item that nobody ate. */
export function withdrawItem({ items, journal }: World, item: Item): void {
  items.remove(item);
  journal.add({ type: "vanished", kind: item.kind.name, cell: item.cell });
}

export function layTile({ board, journal }: World, kind: TileKind, cell: number, value = 0): void {
  board.lay({ kind, cell, value });
  journal.add({ type: "appeared", kind: kind.name, cell });
}

/**
 * Draws any cell, and if that is taken, draws among the free ones: each free cell is equally
 * likely either way. Both numbers are always drawn, so two games from one seed get the same food
 * wherever their snakes leave room for it, which keeps a race fair.
 */
function randomFreeCell(world: World): number {
  const { board: { size, occupancy }, random } = world;
  let free = size;
  for (let word = 0; word < occupancy.words.length; word++) free -= countBits(takenIn(world, word));
  if (free === 0) return NONE;
  const anywhere = random.below(size);
  const rank = random.below(free);
  return isFree(world, anywhere) ? anywhere : nthFreeCell(world, rank);
}

function nthFreeCell(world: World, rank: number): number {
  let word = 0;
  for (let count; rank >= (count = 32 - countBits(takenIn(world, word))); word++) rank -= count;
  let free = ~takenIn(world, word);
  while (rank-- > 0) free &= free - 1;
  return word * 32 + 31 - Math.clz32(free & -free);
}

function takenIn({ board, items }: World, word: number): number {
  return board.occupancy.words[word] | board.solid.words[word] | items.map.words[word];
}
