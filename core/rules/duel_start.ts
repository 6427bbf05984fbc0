import { checkWhole } from "../base/check.ts";
import type { Heading } from "../base/grid.ts";
import type { Board } from "../state/board.ts";
import { spawn } from "../state/spawn.ts";
import type { World } from "../state/world.ts";

const MIN_SIDE = 12;
const WALL_GAP = 3;
const START_GAP = 6;
/** More than two snakes may not fit that far apart. The gap shrinks by one after this many draws. */
const DRAWS_A_GAP = 2000;
const LEAST_GAP = 2;
const RUNWAY = 5;
/** Far more than the tightest maze needs. It only keeps an impossible layout from hanging. */
const MAX_DRAWS = 100_000;

interface Start {
  cell: number;
  heading: Heading;
}

/** Draws all the starts afresh until they suit each other, so that no player is favoured. */
export function placeAtRandom(world: World, count: number): void {
  const { board, random } = world;
  checkWhole("a Duel board's width", board.width, MIN_SIDE);
  checkWhole("a Duel board's height", board.height, MIN_SIDE);
  const inside = (side: number) => random.between(WALL_GAP, side - 1 - WALL_GAP);

  for (let draw = 0; draw < MAX_DRAWS; draw++) {
    const starts = Array.from({ length: count }, () => ({
      cell: board.at(inside(board.height), inside(board.width)),
      heading: random.below(4),
    }));
    const eased = count > 2 ? Math.floor(draw / DRAWS_A_GAP) : 0;
    const gap = Math.max(LEAST_GAP, START_GAP - eased);
    const suits = (start: Start) =>
      hasRunway(board, start) &&
      starts.every((other) => other === start || keepsClear(board, start, other.cell, gap));
    if (starts.every(suits)) {
      for (const { cell, heading } of starts) spawn(world, [cell], heading);
      return;
    }
  }
  throw new RangeError(`this ${board.width} × ${board.height} board has no room for the starts`);
}

function hasRunway(board: Board, { cell, heading }: Start): boolean {
  if (board.spared.has(cell)) return false;
  for (let move = 0; move <= RUNWAY; move++, cell = board.neighbour(cell, heading)) {
    if (board.stops(cell)) return false;
  }
  return true;
}

function keepsClear(board: Board, { cell, heading }: Start, other: number, gap: number): boolean {
  if (board.distance(cell, other) < gap) return false;
  const longestLine = Math.max(board.width, board.height);
  for (let move = 0; move < longestLine && !board.stops(cell); move++) {
    cell = board.next(cell, heading);
    if (cell === other) return false;
  }
  return true;
}
