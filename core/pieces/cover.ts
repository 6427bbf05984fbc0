import type { Tile, TileKind } from "../state/board.ts";
import type { World } from "../state/world.ts";

/** A tile that lies on a cell for a while, and remembers the ground that it hides. */
interface Cover extends Tile {
  readonly under?: Tile;
}

/** Lays a tile over whatever is on a cell. A cover takes the place of another. */
export function cover({ board, journal }: World, kind: TileKind, cell: number, value = 0): void {
  const old: Cover | undefined = board.tiles.get(cell);
  const tile: Cover = { kind, cell, value, under: old && "under" in old ? old.under : old };
  board.lay(tile);
  journal.add({ type: "appeared", kind: kind.name, cell });
}

/** Lifts a tile, and brings back any that it covered. */
export function uncover({ board, journal }: World, tile: Cover): void {
  if (tile.under) board.lay(tile.under);
  else board.lift(tile.cell);
  journal.add({ type: "vanished", kind: tile.kind.name, cell: tile.cell });
}
