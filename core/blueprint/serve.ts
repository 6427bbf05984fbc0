import { hasMover, tilesOf } from "../pieces/sites.ts";
import { movesFrom } from "../pieces/reach.ts";
import { isFree, putItem } from "../state/place.ts";
import type { World } from "../state/world.ts";
import { mark } from "../twists/crates.ts";
import { gate } from "../twists/gates.ts";
import { chest } from "../twists/keys.ts";

/** Food hides any other tile, or would be in its way. */
const BEDS = ["shape", "ice"];

/** Keeps the board stocked. Food comes only where a snake can get to it, and away again. */
export function serve(world: World): void {
  const { board, items, players, random, rules } = world;
  if (items.foods >= rules.foodAtOnce) return;
  // Or a level could be won without opening its chests and crates.
  const wanted = rules.foodAtOnce - tilesOf(board, chest).length - tilesOf(board, mark).length;
  if (items.foods >= wanted) return;
  const gates = tilesOf(board, gate).map(({ cell }) => cell);
  const isBarred = (cell: number) => board.stops(cell) && !gates.includes(cell);
  const reached = movesFrom(board, players[0].snake.head, Infinity, isBarred);
  const isSite = (cell: number) =>
    reached.has(cell) && isFree(world, cell) && !hasMover(world, cell) &&
    (!board.tiles.has(cell) || BEDS.includes(board.tiles.get(cell)!.kind.name)) &&
    [0, 1, 2, 3].filter((way) => !isBarred(board.next(cell, way))).length > 1;
  const sites = [...reached.keys()].filter(isSite).sort((a, b) => a - b);
  while (items.foods < wanted && sites.length > 0) {
    // As in Classic, both numbers are always drawn, so that most food falls alike on every try.
    const anywhere = sites.indexOf(random.below(board.size));
    const rank = random.below(sites.length);
    putItem(world, rules.food, sites.splice(anywhere < 0 ? rank : anywhere, 1)[0]);
  }
}
