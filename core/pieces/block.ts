import type { Board, TileKind } from "../state/board.ts";
import { isFree } from "../state/place.ts";
import type { World } from "../state/world.ts";

export const block: TileKind = { name: "block", solid: true };

/** The eight cells round a cell as [down, right], clockwise from above: even ones share a side. */
const AROUND = [[-1, 0], [-1, 1], [0, 1], [1, 1], [1, 0], [1, -1], [0, -1], [-1, -1]];

/** Whether a cell is bare, and can turn solid without sealing anything off or making a dead end. */
export function canBuildOn(world: World, cell: number): boolean {
  const { board } = world;
  if (!isFree(world, cell) || board.spared.has(cell) || board.tiles.has(cell)) return false;
  const around = AROUND.map(([down, right]) =>
    board.at(board.row(cell) + down, board.column(cell) + right)
  );
  const isSettled = (near: number) => !board.tiles.get(near)?.kind.passing;
  if (!around.every(isSettled)) return false;
  const open = around.map((near) => !board.stops(near));
  const sides = [0, 2, 4, 6].filter((side) => open[side]);
  // A path through the cell can go round it instead only if its open sides join up by the corners.
  const groups = sides.filter((side) => !(open[side + 1] && open[(side + 2) % 8])).length;
  return groups <= 1 &&
    sides.every((side) => openSides(board, around[side]).filter(isSettled).length > 2);
}

export function openSides(board: Board, cell: number): number[] {
  return [0, 1, 2, 3].map((heading) => board.neighbour(cell, heading))
    .filter((side) => !board.stops(side));
}
