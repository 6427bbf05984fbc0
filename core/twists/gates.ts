import { block, openSides } from "../pieces/block.ts";
import { isCrowded } from "../pieces/crowd.ts";
import { turnOf } from "../pieces/turns.ts";
import type { Board, TileKind } from "../state/board.ts";
import { isFree, layTile } from "../state/place.ts";
import type { Twist } from "../state/rules.ts";
import type { World } from "../state/world.ts";

/** The turns for which a gate stays open, and then shut. */
export const BEAT = 14;
/** A board this long has two hedges. */
const LONG = 18;

// The value of either is 0 or 1: the gate is open on the even beats, or on the odd ones.
export const gate: TileKind = { name: "gate", solid: true };
export const gateway: TileKind = { name: "gateway", solid: false };

/** Hedges across the board, each with two gates that open by turns. */
export const gates: Twist = (base) => ({
  // The hedges come first, so that what other twists build keeps clear of them.
  shapeBoard(world, opening) {
    const { board, random } = world;
    const first = random.below(2);
    hedgesOf(board).forEach((line, index) => plant(world, line, (first + index) % 2));
    base.shapeBoard(world, opening);
  },
  after(world) {
    // For good: opening makes room, and gates that shut again for that would give no warning.
    if (isCrowded(world)) world.notes.gatesOpen = 1;
    swing(world);
    base.after(world);
  },
});

/** The turns until a gate that is open has to shut: 0 or less while something holds it open. */
export function turnsOpen(world: World, phase: number): number {
  if (world.notes.gatesOpen) return Infinity;
  return BEAT - (turnOf(world) + phase * BEAT) % (2 * BEAT);
}

/** The cells of each hedge, which runs across the shorter way. */
function hedgesOf(board: Board): number[][] {
  const isTall = board.height >= board.width;
  const [long, short] = isTall ? [board.height, board.width] : [board.width, board.height];
  const third = Math.floor(long / 3);
  return (long < LONG ? [long >> 1] : [third, long - 1 - third]).map((line) =>
    Array.from({ length: short }, (_, n) => isTall ? board.at(line, n) : board.at(n, line))
  );
}

function plant(world: World, line: number[], phase: number): void {
  const { board } = world;
  const width = Math.floor(line.length / 4);
  const post = Math.ceil(width / 3);
  const bare = line.filter((cell) => !board.spared.has(cell) && !board.solid.has(cell));
  for (const cell of bare) {
    const place = line.indexOf(cell);
    const fromEnd = Math.min(place, line.length - 1 - place);
    if (fromEnd < post || fromEnd >= post + width) {
      layTile(world, block, cell);
      continue;
    }
    const value = place === fromEnd ? phase : 1 - phase;
    layTile(world, value === 0 ? gateway : gate, cell, value);
    // Nothing is built round a gate, which could leave a dead end whenever it shuts.
    for (const near of line.slice(place - 1, place + 2)) {
      for (const side of openSides(board, near)) board.spared.add(side);
    }
  }
}

export function swing(world: World): void {
  const isDueOpen = [turnsOpen(world, 0) > 0, turnsOpen(world, 1) > 0];
  // A tile that is laid goes to the end of the map, so it may come up again, with nothing to do.
  for (const { kind, cell, value } of world.board.tiles.values()) {
    if (kind === gate && isDueOpen[value]) layTile(world, gateway, cell, value);
    if (kind === gateway && !isDueOpen[value] && isFree(world, cell)) {
      layTile(world, gate, cell, value);
    }
  }
}
