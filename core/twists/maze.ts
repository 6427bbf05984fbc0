import { checkWhole } from "../base/check.ts";
import { block } from "../pieces/block.ts";
import { layTile } from "../state/place.ts";
import type { Twist } from "../state/rules.ts";
import { type MazeName, MAZES } from "./catalog.ts";

/**
 * Lines as [top, left, bottom, right] in the top left quarter of a 12 × 12 plan, mirrored into the
 * other three. Small boards squeeze lines together, so the tests check every plan at every size
 * for sealed cells and dead ends.
 */
const PLANS: Record<MazeName, (readonly number[])[]> = {
  corners: [[0, 0, 0, 3], [0, 0, 3, 0]],
  shelves: [[0, 0, 0, 6]],
  gates: [[0, 6, 3, 6], [3, 0, 3, 2]],
  lanes: [[0, 0, 6, 0]],
  pillars: [[0, 0, 0, 0], [4, 4, 4, 4]],
  crossroads: [[0, 3, 3, 3], [3, 0, 3, 3]],
};
const PLAN_SIDE = 12;
/** Open cells left all round, so that the corner start and a joined edge are never blocked. */
const MARGIN = 2;
const MIN_SIDE = 8;

/** One of six patterns of blocks, unless a layout gives the blocks. */
export const maze: Twist = (base) => ({
  shapeBoard(world, opening) {
    base.shapeBoard(world, opening);
    if (opening.layout?.blocks) return;
    const { board, random } = world;
    const { width, height } = board;
    checkWhole("a maze's width", width, MIN_SIDE);
    checkWhole("a maze's height", height, MIN_SIDE);
    const drawn = MAZES[random.below(MAZES.length)];
    for (const [top, left, bottom, right] of PLANS[opening.maze as MazeName ?? drawn]) {
      for (const row of mirroredSpan(top, bottom, height)) {
        for (const column of mirroredSpan(left, right, width)) {
          const cell = board.at(row, column);
          if (!board.spared.has(cell) && !board.solid.has(cell)) layTile(world, block, cell);
        }
      }
    }
  },
});

/** The rows or columns that a stretch of the plan covers on a side, and their mirror images. */
function mirroredSpan(from: number, to: number, side: number): number[] {
  const fit = (mark: number) => MARGIN + Math.floor(mark * (side - 1 - 2 * MARGIN) / PLAN_SIDE);
  const lines: number[] = [];
  for (let line = fit(from); line <= fit(to); line++) lines.push(line, side - 1 - line);
  return lines;
}
