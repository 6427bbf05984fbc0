import type { Board, Tile } from "../../core/state/board.ts";
import type { Pen } from "./shapes.ts";

/**
 * Fills a cell, round the origin, as part of a patch with round corners. `bare` has a 1 for each
 * side, clockwise from the top, on which the patch ends. There it stops `inset` short of the edge.
 */
export function paintPatch(
  pen: Pen,
  colour: string,
  [up, right, down, left]: number[],
  corner: number,
  inset = 0,
  foot = 0,
): void {
  pen.fillStyle = colour;
  pen.beginPath();
  pen.roundRect(
    left * inset - 0.5,
    up * inset - 0.5,
    1 - (left + right) * inset,
    1 - up * inset - down * (inset + foot),
    [up * left, up * right, down * right, down * left].map((isBare) => isBare * (corner - inset)),
  );
  pen.fill();
}

/** `bare` for a tile that joins up with its neighbours of the same kind. */
export function bareSides(board: Board, { cell, kind }: Tile): number[] {
  return [0, 1, 2, 3].map((way) => +(board.tiles.get(board.neighbour(cell, way))?.kind !== kind));
}
