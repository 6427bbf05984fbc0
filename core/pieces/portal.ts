import type { TileKind } from "../state/board.ts";
import { layTile } from "../state/place.ts";
import type { World } from "../state/world.ts";
import { openSides } from "./block.ts";

/** A head that enters one comes out of its twin, the tile's value, on that move and heading. */
export const portal: TileKind = {
  name: "portal",
  solid: true,
  lead: (board, { value: twin }, heading) => board.beside(twin, heading),
};

/** Nothing is built beside a portal, so that every way out of it stays safe. */
export function layPortal(world: World, cell: number, twin: number): void {
  layTile(world, portal, cell, twin);
  for (const side of openSides(world.board, cell)) world.board.spared.add(side);
}
