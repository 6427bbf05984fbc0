import type { Art } from "../art.ts";
import { burst } from "../effects/sparks.ts";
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
      paint(pen, { cell, kind }, { look, world: { board } }) {
        const isPlain = look.screen || look.forced;
        const { edge, sheet, glint } = isPlain
          ? { edge: look.ink, sheet: look.ground[0], glint: look.ink }
          : look.dark
          ? NIGHT
          : DAY;
        const [up, right, down, left] = [0, 1, 2, 3]
          .map((way) => +(board.tiles.get(board.neighbour(cell, way))?.kind !== kind));
        const fill = (colour: string, inset: number) => {
          pen.fillStyle = colour;
          pen.beginPath();
          pen.roundRect(
            left * inset - 0.5,
            up * inset - 0.5,
            1 - (left + right) * inset,
            1 - (up + down) * inset,
            [up * left, up * right, down * right, down * left].map((is) => is * (CORNER - inset)),
          );
          pen.fill();
        };
        fill(edge, 0);
        fill(sheet, EDGE);
        if ((board.row(cell) + board.column(cell)) % 2) return;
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
