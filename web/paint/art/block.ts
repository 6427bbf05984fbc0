import type { Art } from "../art.ts";
import { bareSides, paintPatch } from "../patch.ts";
import { dot, paintPicture } from "../picture.ts";

const GAP = 0.04;
const CORNER = 0.24;
/** How much of a block's near side shows. */
const HEIGHT = 0.17;
const SPECKS = dot(-20, -20, 9) + dot(17, -6, 7) + dot(-8, 12, 5);

/** Blocks that touch join up into one hedge or wall. */
export const block: Art = {
  tiles: {
    block: {
      paint(pen, tile, { look: { stone: [top, side] }, view, world: { board } }) {
        // The sides as they are on the screen.
        const [up, right, down, left] = bareSides(board, tile);
        const bare = view.turned ? [left, up, right, down] : [up, right, down, left];
        paintPatch(pen, side, bare, CORNER, GAP / 2);
        paintPatch(pen, top, bare, CORNER, GAP * 2, HEIGHT - GAP);
        if (tile.cell % 2) pen.scale(-1, 1);
        paintPicture(pen, { parts: [["#ffffff30", SPECKS]] });
      },
    },
  },
};
