import { canBuildOn, openSides } from "../state/blocks.ts";
import type { Twist, World } from "../state/world.ts";

/** The second portal stands at least this share of the greatest possible distance from the first. */
const SPREAD = 0.7;
/** A huge board is sampled on this many rows and columns, so that it opens as fast as a small one. */
const MAX_LINES = 128;

/** A head that enters one portal comes out of the other on the same move, with the same heading. */
export const portals: Twist = {
  summary: "In at one, out at the other",
  change: (base) => ({
    shapeBoard(world) {
      base.shapeBoard?.(world);
      const { board } = world;
      const a = addPortal(world, findSites(world));
      const sites = findSites(world);
      const furthest = sites.reduce((most, cell) => Math.max(most, board.distance(a, cell)), 0);
      const b = addPortal(world, sites.filter((c) => board.distance(a, c) >= furthest * SPREAD));
      const { next } = board;
      board.next = (cell, heading) => {
        const target = next(cell, heading);
        return target === a ? next(b, heading) : target === b ? next(a, heading) : target;
      };
    },
  }),
};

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

function addPortal({ board, random }: World, sites: number[]): number {
  if (sites.length === 0) {
    throw new RangeError(`this ${board.width} × ${board.height} board has no room for portals`);
  }
  const portal = sites[random.below(sites.length)];
  board.solid.add(portal);
  board.portals.push(portal);
  for (const side of openSides(board, portal)) board.spared.add(side);
  return portal;
}
