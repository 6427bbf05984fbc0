import { NONE } from "../../../core/base/grid.ts";
import type { Art } from "../art.ts";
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
      paint(pen, { cell, kind }, { look: { stone: [top, side] }, view, world: { board } }) {
        // The sides as they are on the screen.
        const [up, right, down, left] = [0, 1, 2, 3].map((way) => {
          const beside = board.neighbour(cell, (way + (view.turned ? 3 : 0)) % 4);
          return beside === NONE || board.tiles.get(beside)?.kind !== kind ? 1 : 0;
        });
        const slab = (colour: string, inset: number, foot: number) => {
          const corners = [up * left, up * right, down * right, down * left];
          pen.fillStyle = colour;
          pen.beginPath();
          pen.roundRect(
            left * inset - 0.5,
            up * inset - 0.5,
            1 - (left + right) * inset,
            1 - up * inset - down * (inset + foot),
            corners.map((isBare) => isBare * (CORNER - inset)),
          );
          pen.fill();
        };
        slab(side, GAP / 2, 0);
        slab(top, GAP * 2, HEIGHT - GAP);
        if (cell % 2) pen.scale(-1, 1);
        paintPicture(pen, { parts: [["#ffffff30", SPECKS]] });
      },
    },
  },
};
