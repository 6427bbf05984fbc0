import { NONE, opposite } from "../base/grid.ts";
import { openSides } from "../pieces/block.ts";
import { carry, releaseIfBarred, tileEntered } from "../pieces/carry.ts";
import { uncover } from "../pieces/cover.ts";
import { findSite, nearHeads } from "../pieces/reach.ts";
import { runways } from "../pieces/runway.ts";
import { tilesOf } from "../pieces/sites.ts";
import type { Board, TileKind } from "../state/board.ts";
import { isFree, layTile } from "../state/place.ts";
import type { Player } from "../state/player.ts";
import type { Twist } from "../state/rules.ts";
import { justEaten, type World } from "../state/world.ts";

/** Counting only the cells that no snake covers, so that the last arrow goes before the end. */
const CELLS_AN_ARROW = 24;
const MOST = 24;
const MOVED_A_FOOD = 2;
const HEAD_GAP = 3;
/** The open cells that an arrow points along. */
const RUN = 3;

/** Its value is the heading that it points in. */
export const arrow: TileKind = { name: "arrow", solid: false, passing: true, diverts: true };

/** Tiles that turn whoever enters. At each food the oldest move, to stand guard by a new one. */
export const arrows: Twist = (base) => ({
  after(world) {
    base.after(world);
    const { board, items, players, time } = world;
    for (let i = 0; i < players.length; i++) obey(world, players[i]);
    for (let i = 0; i < items.all.length; i++) {
      // An item would hide the arrow.
      const tile = board.tiles.get(items.all[i].cell);
      if (tile?.kind === arrow) uncover(world, tile);
    }
    if (time === 0 || justEaten(world) > 0) rearrange(world);
  },
});

export function obey(world: World, player: Player): void {
  releaseIfBarred(world, player);
  const tile = tileEntered(world, player);
  if (tile?.kind !== arrow || tile.value === opposite(player.steering.heading)) return;
  if (!carry(world, player, tile.value)) return;
  world.journal.add({ type: "did", kind: arrow.name, cell: tile.cell, player: player.index });
}

function rearrange(world: World): void {
  const { board, items, players, random, time } = world;
  const near = nearHeads(world, HEAD_GAP);
  if (time === 0) { for (const cell of runways(world)) near.add(cell); }
  const uncovered = players.reduce((room, { snake }) => room - snake.length, board.room);
  const wanted = Math.min(MOST, Math.floor(uncovered / CELLS_AN_ARROW));

  const laid = tilesOf(board, arrow);
  const leaving = laid.filter(({ cell }) => !near.has(cell)).slice(0, MOVED_A_FOOD);
  for (const tile of leaving) uncover(world, tile);

  const suits = (cell: number) => !near.has(cell) && hasSpace(world, cell);
  const food = items.all.findLast(({ kind }) => kind.isFood);
  const guards = food ? openSides(board, food.cell) : [];
  for (let count = laid.length - leaving.length, n = 0; count < wanted && n < 2 * MOST; n++) {
    const posts = n < MOVED_A_FOOD ? guards.filter(suits) : [];
    const cell = posts.length > 0 ? posts[random.below(posts.length)] : findSite(world, suits);
    if (cell === NONE) return;
    // A guard points across the way to its food, to one side or the other.
    const toFood = posts.length > 0 ? board.headingBetween(cell, food!.cell) : NONE;
    const ways = [0, 1, 2, 3].filter((way) => toFood === NONE || (way ^ toFood) & 1)
      .filter((way) => leavesTimeToTurn(board, cell, way));
    if (ways.length === 0) continue;
    layTile(world, arrow, cell, ways[random.below(ways.length)]);
    count++;
  }
}

function leavesTimeToTurn(board: Board, cell: number, way: number): boolean {
  for (let move = 0; move < RUN; move++) {
    if (board.stops(cell = board.next(cell, way))) return false;
  }
  return true;
}

/**
 * With bare ground on every side, one arrow never leads into another. With at most one solid corner
 * it can be gone round, so it is never the only way out of a pocket.
 */
function hasSpace(world: World, cell: number): boolean {
  const { board } = world;
  if (!isFree(world, cell) || board.spared.has(cell) || board.tiles.has(cell)) return false;
  const isOpen = openSides(board, cell).filter((side) => !board.tiles.has(side)).length === 4;
  const isSolidCorner = (side: number) =>
    board.solid.has(board.neighbour(board.neighbour(cell, side), (side + 1) % 4));
  return isOpen && [0, 1, 2, 3].filter(isSolidCorner).length <= 1;
}
