import { lightOn } from "../../../core/twists/night.ts";
import type { Art } from "../art.ts";
import { scatter } from "../effects/sparks.ts";
import { clamp, oval } from "../shapes.ts";

const NIGHT = "#0b1030";
/** How long a cell takes to go from dark to light, and back. */
const DAWN_MS = 110;
const DUSK_MS = 420;
const STARRY = 0.09;
/** The pixels of darkness along the side of a cell. */
const GRAIN = 8;
/** Less light than this shows nothing, and more shows all. */
const [DIM, BRIGHT] = [0.2, 0.5];

/** A smooth curve (a quadratic B-spline) past three cells' values, at a pixel of the middle one. */
function blend([before, here, after]: number[], pixel: number): number {
  const t = (pixel + 0.5) / GRAIN;
  return here + ((before - here) * (1 - t) ** 2 + (after - here) * t ** 2) / 2;
}

/** Darkness over all that is not lit. It lifts when the game ends, to show what was there. */
export const night: Art = {
  layers: {
    cover(scene) {
      const { world, look, marks } = scene;
      const { board } = world;
      const colour = look.screen ? (look.dark ? look.mist : look.ink) : NIGHT;
      const [across, down] = [board.width * GRAIN, board.height * GRAIN];
      const veil = new OffscreenCanvas(across, down).getContext("2d")!;
      veil.fillStyle = colour;
      veil.fillRect(0, 0, across, down);
      const pixels = veil.getImageData(0, 0, across, down);
      const shown = new Float64Array(board.size);
      let last = -Infinity;

      /** Blends a cell's light with that of the eight round it, which rounds off the steps. */
      function shade(cell: number): void {
        const [row, column] = board.pair(cell);
        const near = (y: number, x: number) =>
          shown[
            board.at(clamp(row + y, 0, board.height - 1), clamp(column + x, 0, board.width - 1))
          ];
        const lights = [-1, 0, 1].map((y) => [-1, 0, 1].map((x) => near(y, x)));
        for (let y = 0; y < GRAIN; y++) {
          for (let x = 0; x < GRAIN; x++) {
            const light = blend(lights.map((line) => blend(line, x)), y);
            const pixel = (row * GRAIN + y) * across + column * GRAIN + x;
            pixels.data[pixel * 4 + 3] = 255 * (BRIGHT - light) / (BRIGHT - DIM);
          }
        }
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
            marks.around(cell, 1);
          });
        },
        paint(pen, eachCell) {
          eachCell(shade);
          veil.putImageData(pixels, 0, 0);
          eachCell((cell) => {
            const [row, column] = board.pair(cell);
            pen.drawImage(veil.canvas, column * GRAIN, row * GRAIN, GRAIN, GRAIN, 0, 0, 1, 1);
            const star = scatter(cell + 1) / STARRY;
            if (star > 1 || shown[cell] > 0 || look.screen) return;
            oval(pen, "#8f9be0", 0.2 + star * 0.6, 0.5, 0.04);
          });
        },
      };
    },
  },
};
