import { lightOn } from "../../../core/twists/night.ts";
import type { Art } from "../art.ts";
import { scatter } from "../effects/sparks.ts";
import { oval } from "../shapes.ts";

const NIGHT = "#0b1030";
/** How long a cell takes to go from dark to light, and back. */
const DAWN_MS = 110;
const DUSK_MS = 420;
const STARRY = 0.09;

/** Darkness over all that is not lit. It lifts when the game ends, to show what was there. */
export const night: Art = {
  layers: {
    cover(scene) {
      const { world, look, marks } = scene;
      const { board } = world;
      const colour = look.screen ? (look.dark ? look.mist : look.ink) : NIGHT;
      // A pixel for each cell, which blurs into the next when it is stretched over the board.
      const veil = new OffscreenCanvas(board.width + 2, board.height + 2).getContext("2d")!;
      veil.fillStyle = colour;
      veil.fillRect(0, 0, board.width + 2, board.height + 2);
      const shown = new Float64Array(board.size);
      let last = -Infinity;

      /** Cells on the edge also fill the margin, or the blur would let light in there. */
      function shade(cell: number): void {
        const span = (
          line: number,
          side: number,
        ) => [line && line + 1, 1 + +(line === 0) + +(line === side - 1)];
        const [x, across] = span(board.column(cell), board.width);
        const [y, down] = span(board.row(cell), board.height);
        veil.globalAlpha = 1 - shown[cell];
        veil.clearRect(x, y, across, down);
        veil.fillRect(x, y, across, down);
        marks.around(cell, 1);
      }

      return {
        update() {
          const light = world.status === "playing" ? lightOn(world) : undefined;
          const ms = look.calm ? Infinity : scene.now - last;
          last = scene.now;
          shown.forEach((was, cell) => {
            const due = light ? light.get(cell) ?? 0 : 1;
            if (due === was) return;
            shown[cell] = Math.min(was + ms / DAWN_MS, Math.max(was - ms / DUSK_MS, due));
            scene.busy ||= shown[cell] !== due;
            shade(cell);
          });
        },
        paint(pen, eachCell) {
          const darkness = pen.createPattern(veil.canvas, "no-repeat")!;
          eachCell((cell) => {
            const [row, column] = board.pair(cell);
            pen.translate(-column - 1, -row - 1);
            pen.fillStyle = darkness;
            pen.fillRect(column + 1, row + 1, 1, 1);
            const star = scatter(cell + 1) / STARRY;
            if (star > 1 || shown[cell] > 0 || look.screen) return;
            oval(pen, "#8f9be0", column + 1.2 + star * 0.6, row + 1.5, 0.04);
          });
        },
      };
    },
  },
};
