import type { Art } from "../art.ts";
import { burst } from "../effects/sparks.ts";
import { bareSides, paintPatch } from "../patch.ts";
import { line } from "../shapes.ts";

const DAY = { edge: "#3d8fc4", sheet: "#c4ecff", glint: "#fff" };
const NIGHT = { edge: "#9bdcf7", sheet: "#3f7fa6", glint: "#a9def5" };
const EDGE = 0.07;
const CORNER = 0.36;

/** Cells of ice that touch join up into one frozen pond. */
export const ice: Art = {
  tiles: {
    ice: {
      directed: true,
      paint(pen, tile, { look, world: { board } }) {
        const isPlain = look.screen || look.forced;
        const { edge, sheet, glint } = isPlain
          ? { edge: look.ink, sheet: look.ground[0], glint: look.ink }
          : look.dark
          ? NIGHT
          : DAY;
        const bare = bareSides(board, tile);
        paintPatch(pen, edge, bare, CORNER);
        paintPatch(pen, sheet, bare, CORNER, EDGE);
        // A lone cell always glints, or it would pass for a block.
        if ((board.row(tile.cell) + board.column(tile.cell)) % 2 && bare.includes(0)) return;
        line(pen, glint, 0.08, -0.22, 0.14, 0.14, -0.22);
        if (!isPlain) line(pen, glint, 0.06, 0.04, 0.2, 0.2, 0.04);
      },
    },
  },
  react(event, scene) {
    if (event.type !== "did" || event.kind !== "ice") return;
    return [burst(scene.centre(event.cell), ["#fff"], 0.8, 240)];
  },
};
