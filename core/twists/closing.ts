import { NONE } from "../base/grid.ts";
import { openSides } from "../pieces/block.ts";
import { cover, uncover } from "../pieces/cover.ts";
import { isCrowded } from "../pieces/crowd.ts";
import { movesFrom } from "../pieces/reach.ts";
import { relocate } from "../pieces/relocate.ts";
import { hasMover, tilesOf } from "../pieces/sites.ts";
import { turnOf } from "../pieces/turns.ts";
import type { Board, TileKind } from "../state/board.ts";
import { isFree } from "../state/place.ts";
import type { Player } from "../state/player.ts";
import type { Twist } from "../state/rules.ts";
import { atEveryNthFood, type World } from "../state/world.ts";

const EVERY = 9;
export const WARNING = 6;
const LEAST_SIDE = 5;

/** Its value is the turn on which it becomes a bramble. */
export const sprout: TileKind = { name: "sprout", solid: false, passing: true };
export const bramble: TileKind = { name: "bramble", solid: true, passing: true };
/** An edge stops a line short of any other tile, since that may be something that a snake needs. */
const SCENERY = ["ground", "sprout", "bramble", "block", "arrow", "ice", "track"];
/** Solid, but not for long, whether or not anyone eats. */
const FLEETING = ["gate", "skin", "mine"];
const STEERING = ["arrow", "ice"];

/** The notes of how many lines each edge has come in, by the heading that points at it. */
const EDGES = ["topEdge", "rightEdge", "bottomEdge", "leftEdge"];
const SIDES = [0, 1, 2, 3];

/** The edges creep in a line at a time, and eating pushes them back. */
export const closing: Twist = (base) => ({
  after(world) {
    const { notes } = world;
    // Where there is more food, it is eaten faster.
    if (atEveryNthFood(world, Math.ceil(base.foodAtOnce / 2))) retreat(world);
    const turn = turnOf(world);
    if (turn >= notes.sproutsDue) grow(world, turn);
    if (turn >= (notes.creepDue ??= EVERY)) {
      notes.creepDue = turn + EVERY;
      advance(world, turn + WARNING);
    }
    base.after(world);
  },
});

const kindOn = ({ tiles }: Board, cell: number): string => tiles.get(cell)?.kind.name ?? "ground";
const insetsOf = ({ notes }: World): number[] => EDGES.map((edge) => notes[edge] ?? 0);

/** The edges, from the one that has come in least for the board's shape to the one that has most. */
function byDepth({ width, height }: Board, insets: number[]): number[] {
  const depth = (side: number) => (insets[side] + 0.5) * (side % 2 ? height : width);
  return SIDES.toSorted((a, b) => depth(a) - depth(b));
}

function isInside(board: Board, [top, right, bottom, left]: number[], cell: number): boolean {
  const [row, column] = board.pair(cell);
  return row >= top && row < board.height - bottom && column >= left &&
    column < board.width - right;
}

function sizeOf({ width, height }: Board, [top, right, bottom, left]: number[]): number[] {
  return [width - left - right, height - top - bottom];
}

/** The outermost line of the field on one side. */
function lineOf(board: Board, insets: number[], side: number): number[] {
  const [top, right, bottom, left] = insets;
  const { width, height } = board;
  const at = [top, width - 1 - right, height - 1 - bottom, left][side];
  return side % 2
    ? Array.from({ length: height - top - bottom }, (_, n) => board.at(top + n, at))
    : Array.from({ length: width - left - right }, (_, n) => board.at(at, left + n));
}

function advance(world: World, due: number): void {
  const { board, notes, players } = world;
  const insets = insetsOf(world);
  // A head that has yet to come in from the last line must not be shut out.
  if (players.some(({ snake, out }) => !out && !isInside(board, insets, snake.head))) return;
  const side = byDepth(board, insets).find((side) => mayClose(world, insets, side));
  if (side === undefined) return;
  notes[EDGES[side]] = insets[side] + 1;
  notes.sproutsDue = Math.min(due, notes.sproutsDue ?? due);
  for (const cell of lineOf(board, insets, side)) {
    if (!board.solid.has(cell)) cover(world, sprout, cell, due);
  }
}

function mayClose(world: World, insets: number[], side: number): boolean {
  const { board, larder: { list, served } } = world;
  const closed = insets.with(side, insets[side] + 1);
  const [width, height] = sizeOf(board, closed);
  if (Math.min(width, height) < LEAST_SIDE) return false;
  const line = lineOf(board, insets, side);
  if (isCrowded(world, Math.min(width * height, board.room - line.length))) return false;
  const next = lineOf(board, closed, side);
  const isNeeded = (cell: number) =>
    !SCENERY.includes(kindOn(board, cell)) || list?.includes(cell, served);
  return ![...line, ...next].some(isNeeded) && isWhole(board, closed);
}

/** Whether what stands in a field leaves it in one piece, with no dead end along its brambles. */
function isWhole(board: Board, insets: number[]): boolean {
  const isFixed = (cell: number) =>
    board.solid.has(cell) && !FLEETING.includes(kindOn(board, cell));
  const steers = (cell: number) => STEERING.includes(kindOn(board, cell));
  const tiled = [...board.tiles.keys()].filter((cell) => isInside(board, insets, cell));
  const fixed = tiled.filter(isFixed);
  if (fixed.length === 0) return true;
  const rim = SIDES.flatMap((side) => insets[side] > 0 ? lineOf(board, insets, side) : []);
  // A lane of blocks that opens only onto ice cannot be turned into, so the way round stays clear.
  const hasLanes = fixed.some((cell) => kindOn(board, cell) === "block") && tiled.some(steers);
  if (hasLanes && rim.some((cell) => steers(cell) || isFixed(cell))) return false;

  const isBarred = (cell: number) =>
    cell === NONE || isFixed(cell) || !isInside(board, insets, cell);
  const isDeadEnd = (cell: number) =>
    SIDES.filter((side) => !isBarred(board.next(cell, side))).length < 2;
  const open = rim.filter((cell) => !isFixed(cell));
  if (open.length === 0 || open.some(isDeadEnd)) return false;
  const [width, height] = sizeOf(board, insets);
  return movesFrom(board, open[0], Infinity, isBarred).size >= width * height - fixed.length;
}

/** Edges go back in another order than they came, so one line may bare a dead end. More go then. */
function retreat(world: World): void {
  const { board, notes } = world;
  const insets = insetsOf(world);
  const side = byDepth(board, insets).findLast((side) => insets[side] > 0);
  if (side === undefined) return;
  notes[EDGES[side]] = --insets[side];
  for (const cell of lineOf(board, insets, side)) {
    const tile = board.tiles.get(cell);
    if (tile?.kind === sprout || tile?.kind === bramble) uncover(world, tile);
  }
  if (!isWhole(board, insets)) retreat(world);
}

/** A sprout that is due waits for a snake or a creature to leave it, but moves an item. */
function grow(world: World, turn: number): void {
  const { board, items, notes, players } = world;
  const insets = insetsOf(world);
  // All of them wait for a head that has yet to find a way in, or it would be walled up.
  const isShutOut = ({ snake: { head }, out }: Player) =>
    !out && ![head, ...openSides(board, head)].some((cell) => isInside(board, insets, cell));
  if (players.some(isShutOut)) return;
  delete notes.sproutsDue;
  for (const { cell, value } of tilesOf(board, sprout)) {
    const item = items.at(cell);
    if (value <= turn && item) relocate(world, item, (cell) => isInside(board, insets, cell));
    if (value <= turn && isFree(world, cell) && !hasMover(world, cell)) {
      cover(world, bramble, cell);
    } else notes.sproutsDue = Math.min(value, notes.sproutsDue ?? value);
  }
}
