import { turnOf } from "../../../core/pieces/turns.ts";
import type { Art } from "../art.ts";
import { paintPatch } from "../patch.ts";
import { paintPicture } from "../picture.ts";

const CRUMBLING_TURNS = 6;
const [HUSK, DARK] = ["#c9cfdd", "#3b4258"];
const SCALES = "M0-26L26 0 0 26-26 0zM-13-13L13 13M13-13L-13 13";
const CRACKS = "M-6-36L8-14-8 6 6 36M-8 6L-34 14M8-14L34-4";

/** A grey husk in the shape of the snake. It cracks at the end, but is whole until it is gone. */
export const shed: Art = {
  tiles: {
    skin: {
      directed: true,
      isLively: ({ value }, { world }) => value - turnOf(world) <= CRUMBLING_TURNS,
      paint(pen, { cell, kind, value }, { world, look }) {
        const { board } = world;
        // It joins the cells that were shed just before and after it.
        const bare = [0, 1, 2, 3].map((way) => {
          const beside = board.tiles.get(board.neighbour(cell, way));
          return +!(beside?.kind === kind && Math.abs(beside.value - value) < 3);
        });
        const isCracked = value - turnOf(world) <= CRUMBLING_TURNS;
        paintPatch(pen, DARK, bare, 0.5, 0.05);
        // On a screen of one colour a pale husk would pass for open ground.
        paintPatch(pen, look.screen && !isCracked ? look.stone[0] : HUSK, bare, 0.5, 0.14);
        if (isCracked) paintPicture(pen, { parts: [[DARK, CRACKS, 8]] });
        else if (!look.screen) paintPicture(pen, { parts: [["#8891ab", SCALES, 5]] });
      },
    },
  },
};
