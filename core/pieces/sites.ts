import { NONE } from "../base/grid.ts";
import type { Board, Tile, TileKind } from "../state/board.ts";
import { isFree } from "../state/place.ts";
import type { World } from "../state/world.ts";
import { canBuildOn } from "./block.ts";
import { isCrowded } from "./crowd.ts";
import { findSite, nearHeads } from "./reach.ts";

// Where a twist may put down what comes and goes during play.

const HEAD_GAP = 3;
/** The moves straight on from a head, any way, that are kept clear. It makes every start safe. */
const RUNWAY = 5;

export function hasMover({ movers }: World, cell: number): boolean {
  return movers.some((mover) => mover.cell === cell);
}

/** Whether a cell is plain ground with nothing on it. */
export function isBare(world: World, cell: number): boolean {
  return cell !== NONE && isFree(world, cell) && !world.board.tiles.has(cell) &&
    !hasMover(world, cell);
}

/** Whether a cell is bare, and no tile beside it could force a snake onto it. */
export function isQuiet(world: World, cell: number): boolean {
  const { board } = world;
  return isBare(world, cell) && [0, 1, 2, 3].every((side) => {
    const kind = board.tiles.get(board.beside(cell, side))?.kind;
    return !kind || (kind.solid && !kind.lead);
  });
}

/** A random cell that can turn solid without taking a snake by surprise, or NONE. */
export function solidSite(world: World): number {
  if (isCrowded(world)) return NONE;
  const { board, players, rules } = world;
  const near = nearHeads(world, HEAD_GAP);
  for (const { snake, out } of players) {
    for (let heading = 0; heading < 4 && !out; heading++) {
      for (let moves = 0, cell = snake.head; moves < RUNWAY && cell !== NONE; moves++) {
        near.add(cell = board.next(cell, heading));
      }
    }
  }
  return findSite(
    world,
    (cell) =>
      !near.has(cell) && isQuiet(world, cell) && canBuildOn(world, cell) &&
      (rules.allowsSolid?.(world, cell) ?? true),
  );
}

/** The tiles of one kind, oldest first. */
export function tilesOf(board: Board, kind: TileKind): Tile[] {
  const found = [];
  for (const tile of board.tiles.values()) if (tile.kind === kind) found.push(tile);
  return found;
}
