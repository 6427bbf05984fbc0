import { openSides } from "../pieces/block.ts";
import { carry, releaseIfBarred, tileEntered } from "../pieces/carry.ts";
import { uncover } from "../pieces/cover.ts";
import { isCrowded } from "../pieces/crowd.ts";
import { tilesOf } from "../pieces/sites.ts";
import type { TileKind } from "../state/board.ts";
import { layTile } from "../state/place.ts";
import type { Player } from "../state/player.ts";
import type { Twist } from "../state/rules.ts";
import { justEaten, type World } from "../state/world.ts";

const CELLS_A_PATCH = 56;
const MOST_PATCHES = 60;
const TRIES_A_PATCH = 20;
const LEAST_SIDE = 3;

export const sheet: TileKind = { name: "ice", solid: false };

/** Patches on which a snake cannot turn. They melt once the board is crowded. */
export const ice: Twist = (base) => ({
  after(world) {
    if (world.time === 0) freeze(world);
    base.after(world);
    const { players } = world;
    if (justEaten(world) > 0 && isCrowded(world)) melt(world);
    for (let i = 0; i < players.length; i++) slide(world, players[i]);
  },
});

export function slide(world: World, player: Player): void {
  const { index, snake: { head }, steering } = player;
  releaseIfBarred(world, player);
  if (tileEntered(world, player)?.kind !== sheet || !carry(world, player, steering.heading)) return;
  world.journal.add({ type: "did", kind: sheet.name, cell: head, player: index });
}

function freeze(world: World): void {
  const { board } = world;
  const banks = new Set<number>();
  let wanted = Math.min(MOST_PATCHES, Math.round(board.size / CELLS_A_PATCH));
  for (let tries = wanted * TRIES_A_PATCH; wanted > 0 && tries > 0; tries--) {
    const patch = drawPatch(world);
    if (patch.length < 2 * LEAST_SIDE || patch.some((cell) => banks.has(cell))) continue;
    for (const cell of patch) {
      layTile(world, sheet, cell);
      for (const side of openSides(board, cell)) banks.add(side);
    }
    wanted--;
  }
  // Nothing is built on a bank, so every slide ends on open ground.
  for (const cell of banks) board.spared.add(cell);
}

/** A rectangle, less the cells that have a snake or a tile, or anything solid beside them. */
function drawPatch({ board, random }: World): number[] {
  const span = (side: number) => {
    const length = random.between(LEAST_SIDE, side < 12 ? 4 : 5);
    const first = random.between(1, side - 1 - length);
    return Array.from({ length }, (_, n) => first + n);
  };
  const [rows, columns] = [span(board.height), span(board.width)];
  return rows.flatMap((row) => columns.map((column) => board.at(row, column))).filter((cell) =>
    !board.tiles.has(cell) && !board.occupancy.has(cell) && openSides(board, cell).length === 4
  );
}

function melt(world: World): void {
  for (const tile of tilesOf(world.board, sheet)) uncover(world, tile);
}
