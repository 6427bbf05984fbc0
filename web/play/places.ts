import type { Grid } from "../../core/base/grid.ts";
import { cornerAt } from "../input/command.ts";
import { isUpright, shapeOf } from "./orientation.ts";

/** Where a cell shows, as columns from the left and rows from the top. */
export function placeOf(board: Grid, cell: number, turned: boolean): [x: number, y: number] {
  const [row, column] = board.pair(cell);
  return turned ? [board.height - 1 - row, column] : [column, row];
}

// People who share a screen have a region each, made of its corners. A seating gives the player for
// each corner: bottom left, bottom right, top right and top left.

type Start = [x: number, y: number];

/** The middle of each corner, as shares of the way across and down. */
const CORNERS = [[0.25, 0.75], [0.75, 0.75], [0.75, 0.25], [0.25, 0.25]];

/** The seating that gives each of these people the next region. Two have a half each. */
export function seatInOrder(people: readonly number[], upright = isUpright()): number[] {
  const halves = upright ? [0, 0, 1, 1] : [0, 1, 1, 0];
  const regions = people.length === 2 ? halves : [0, 1, 2, 3];
  return regions.map((region) => people[Math.min(region, people.length - 1)]);
}

/** Where each snake starts on the screen, as shares of the board's width and height. */
export function startsOf(board: Grid, heads: readonly number[], turned: boolean): Start[] {
  const [columns, rows] = shapeOf(board, turned);
  return heads.map((head) => {
    const [x, y] = placeOf(board, head, turned);
    return [(x + 0.5) / columns, (y + 0.5) / rows];
  });
}

/** How many people's snakes start outside their regions. */
export function strays(seating: readonly number[], starts: readonly Start[]): number {
  const isHome = (player: number) => {
    const [x, y] = starts[player];
    return seating[cornerAt(x, y)] === player;
  };
  return [...new Set(seating)].filter((player) => !isHome(player)).length;
}

/** The seating that has most snakes start in their players' regions, and otherwise nearest them. */
export function seatingOf(
  people: readonly number[],
  starts: readonly Start[],
  upright = isUpright(),
): number[] {
  const distance = (seating: number[]) =>
    CORNERS.reduce((sum, [x, y], corner) => {
      const [startX, startY] = starts[seating[corner]];
      return sum + (startX - x) ** 2 + (startY - y) ** 2;
    }, 0);
  // Rounding must not decide between equals.
  const isFurther = (a: number[], b: number[]) => Math.round(1e6 * (distance(a) - distance(b)));
  return ordersOf(people).map((order) => seatInOrder(order, upright))
    .sort((a, b) => strays(a, starts) - strays(b, starts) || isFurther(a, b))[0];
}

function ordersOf(all: readonly number[]): number[][] {
  if (all.length === 0) return [[]];
  return all.flatMap((first) =>
    ordersOf(all.filter((other) => other !== first)).map((rest) => [first, ...rest])
  );
}
