import { NONE } from "../base/grid.ts";
import { canBuildOn, openSides } from "../pieces/block.ts";
import { tellPassages } from "../pieces/passage.ts";
import { layPortal } from "../pieces/portal.ts";
import type { Twist } from "../state/rules.ts";
import type { World } from "../state/world.ts";

/** The second portal stands at least this share of the greatest possible distance from the first. */
const SPREAD = 0.7;
/** A huge board is sampled on this many rows and columns, so that it opens as fast as a small one. */
const MAX_LINES = 128;

/** Two portals, far apart, unless a layout gives the portals. */
export const portals: Twist = (base) => ({
  shapeBoard(world, opening) {
    base.shapeBoard(world, opening);
    if (opening.layout?.portals) return;
    const { board } = world;
    const a = pick(world, findSites(world));
    // The first has to stand before the second's sites are known.
    layPortal(world, a, NONE);
    const sites = findSites(world);
    const furthest = sites.reduce((most, cell) => Math.max(most, board.distance(a, cell)), 0);
    const b = pick(world, sites.filter((cell) => board.distance(a, cell) >= furthest * SPREAD));
    layPortal(world, a, b);
    layPortal(world, b, a);
  },
  move(world) {
    tellPassages(world, "portal");
    base.move(world);
  },
});

/** The cells with all four sides open, so that every way out of a portal is safe. */
function findSites(world: World): number[] {
  const { board } = world;
  const sites: number[] = [];
  for (let row = 1; row < board.height; row += Math.ceil(board.height / MAX_LINES)) {
    for (let column = 1; column < board.width; column += Math.ceil(board.width / MAX_LINES)) {
      const cell = board.at(row, column);
      if (openSides(board, cell).length === 4 && canBuildOn(world, cell)) sites.push(cell);
    }
  }
  return sites;
}

function pick({ board, random }: World, sites: number[]): number {
  if (sites.length === 0) {
    throw new RangeError(`this ${board.width} × ${board.height} board has no room for portals`);
  }
  return sites[random.below(sites.length)];
}
