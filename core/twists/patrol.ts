import { type Heading, NONE, opposite } from "../base/grid.ts";
import { uncover } from "../pieces/cover.ts";
import { isCrowded } from "../pieces/crowd.ts";
import { findSite, nearHeads } from "../pieces/reach.ts";
import { runways } from "../pieces/runway.ts";
import { tilesOf } from "../pieces/sites.ts";
import type { Board, TileKind } from "../state/board.ts";
import { PERIODS } from "../state/clock.ts";
import { createMover, type Mover, type MoverKind } from "../state/mover.ts";
import { layTile } from "../state/place.ts";
import type { Twist } from "../state/rules.ts";
import { justEaten, type World } from "../state/world.ts";

const CELLS_A_HEDGEHOG = 64;
const FEWEST = 2;
const MOST = 12;
const TURNS_A_STEP = 2;
const LONGEST = 9;
/** A long route is looked for first. */
const LENGTHS = [6, 3];
const HEAD_GAP = 2;

/** Its value is 0 if it runs up and down, and 1 if it runs across. */
export const track: TileKind = { name: "track", solid: false };

/** Its value is the way that it faces. Where it cannot go on, it spends a step turning round. */
export const hedgehog: MoverKind = {
  name: "hedgehog",
  period: ({ speed }) => TURNS_A_STEP * PERIODS[speed],
  aim({ board }, { cell, value }) {
    const next = board.neighbour(cell, value);
    return board.tiles.get(next)?.kind === track && !board.occupancy.has(next) ? next : cell;
  },
  arrive({ board, journal }, mover) {
    const { cell, from, value } = mover;
    if (cell !== from) return;
    mover.value = opposite(value);
    const ahead = board.neighbour(cell, value);
    if (!board.tiles.has(ahead) || !board.occupancy.has(ahead)) return;
    journal.add({ type: "did", kind: hedgehog.name, cell, player: NONE });
  },
};

/** Hedgehogs walk to and fro on their tracks. They go home once the board is crowded. */
export const patrol: Twist = (base) => ({
  placeMovers(world, opening) {
    base.placeMovers(world, opening);
    const { board, random } = world;
    const kept = new Set([...nearHeads(world, HEAD_GAP), ...runways(world)]);
    const count = Math.max(FEWEST, Math.min(MOST, Math.round(board.size / CELLS_A_HEDGEHOG)));
    const first = random.below(4);
    for (let n = 0; n < count; n++) {
      addRoute(world, (first + n) % 4, kept, (cell) => bandOf(board, cell, count) === n);
    }
  },
  after(world) {
    base.after(world);
    const { board, movers } = world;
    if (justEaten(world) > 0 && isCrowded(world)) sendHome(world);
    // Backwards, since hedgehogs may go.
    for (let i = movers.length - 1; i >= 0; i--) {
      if (isPenned(board, movers[i])) movers.splice(i, 1);
    }
  },
});

/** Which of `count` bands across the board a cell is in. Each gets a route, to spread them out. */
function bandOf(board: Board, cell: number, count: number): number {
  const { width, height } = board;
  const share = width > height ? board.column(cell) / width : board.row(cell) / height;
  return Math.floor(share * count);
}

/** Lays a straight route that keeps off the `kept` cells, and adds its sides to them. */
function addRoute(
  world: World,
  heading: Heading,
  kept: Set<number>,
  isInBand: (cell: number) => boolean,
): void {
  const { board, movers, random } = world;
  const isBare = (cell: number) =>
    cell !== NONE && !kept.has(cell) && !board.tiles.has(cell) && !board.occupancy.has(cell) &&
    // A slide or a portal must not deliver a snake to a hedgehog.
    !board.spared.has(cell);
  const routeFrom = (cell: number) => {
    const route: number[] = [];
    for (; route.length < LONGEST && isBare(cell); cell = board.neighbour(cell, heading)) {
      route.push(cell);
    }
    return route;
  };
  for (const length of LENGTHS) {
    const start = findSite(world, (cell) => {
      const route = routeFrom(cell);
      return route.length >= length && isInBand(route[route.length >> 1]);
    });
    if (start === NONE) continue;
    const route = routeFrom(start);
    for (const cell of route) {
      layTile(world, track, cell, heading % 2);
      for (let side = 0; side < 4; side++) kept.add(board.neighbour(cell, side));
    }
    movers.push(createMover(hedgehog, route[random.below(route.length)], heading));
    return;
  }
}

/** Whether all that is left of its track is its own cell, which it would then bar for good. */
function isPenned(board: Board, { cell, value }: Mover): boolean {
  const isTrack = (cell: number) => board.tiles.get(cell)?.kind === track;
  return isTrack(cell) && !isTrack(board.neighbour(cell, value)) &&
    !isTrack(board.neighbour(cell, opposite(value)));
}

function sendHome(world: World): void {
  const { board, movers } = world;
  movers.splice(0, Infinity, ...movers.filter(({ kind }) => kind !== hedgehog));
  for (const tile of tilesOf(board, track)) uncover(world, tile);
}
