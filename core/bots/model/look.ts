import { type Heading, NONE } from "../../base/grid.ts";
import type { Board } from "../../state/board.ts";
import type { World } from "../../state/world.ts";
import { aheadOf, imagine, mayTake } from "../rival/imagine.ts";

/** It looks for a way out for this many moves, for each that the way has to last. */
const TRIES_A_MOVE = 10;

/** The headings that the first snake can take, straight on first. */
export function choices({ players: [me], status }: World): Heading[] {
  if (status !== "playing") return [];
  return [0, 1, 3, 2].map((turn) => aheadOf(me) ^ turn).filter((way) => mayTake(me, way));
}

/** The world once the first snake has had its next turn. */
export function afterMove(world: World, heading: Heading): World {
  const { beats } = world.players[0];
  while (world.status === "playing" && world.players[0].beats === beats) {
    // The second snake can only be a twin, which its twist steers.
    world = imagine(world, [heading, NONE]);
  }
  return world;
}

/** A route that lasts for `moves` and ends with room to go on, or else the longest that it finds. */
export function wayOut(start: World, moves: number): { route: Heading[]; isSafe: boolean } {
  let longest: Heading[] = [];
  let tries = moves * TRIES_A_MOVE;

  function lasts(world: World, route: Heading[]): boolean {
    if (world.status === "lost") return false;
    const isThere = route.length >= moves && !world.players[0].steering.carried;
    const isSafe = world.status === "won" || (isThere && hasRoom(world));
    if (isSafe || route.length > longest.length) longest = route;
    if (isSafe || isThere) return isSafe;
    return choices(world).some((way) =>
      tries-- > 0 && lasts(afterMove(world, way), [...route, way])
    );
  }

  const isSafe = lasts(start, []);
  return { route: longest, isSafe };
}

/** Whether the head can reach its tail, or as many open cells as the snake is long. */
function hasRoom({ board, players: [{ snake }] }: World): boolean {
  const reached = new Set([snake.head]);
  for (const cell of reached) {
    for (let heading = 0; heading < 4; heading++) {
      const next = board.next(cell, heading);
      if (next === snake.tail || reached.size > snake.length) return true;
      if (!board.stops(next) && !board.occupancy.has(next)) reached.add(next);
    }
  }
  return false;
}

/** The moves from each cell to the nearest source: round what is solid, but through snakes. */
export function scentOf(board: Board, sources: number[]): Int32Array {
  const moves = new Int32Array(board.size).fill(board.size);
  const queue = [...sources];
  for (const cell of sources) moves[cell] = 0;
  for (const cell of queue) {
    for (let heading = 0; heading < 4; heading++) {
      const next = board.next(cell, heading);
      if (board.stops(next) || moves[next] < board.size) continue;
      moves[next] = moves[cell] + 1;
      queue.push(next);
    }
  }
  return moves;
}
