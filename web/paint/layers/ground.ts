import type { Layer } from "../art.ts";
import { paintPicture } from "../picture.ts";
import type { Scene } from "../scene.ts";
import { at } from "../shapes.ts";

/** Of every 256 cells, about this many have a plant. */
const PLANTED = 34;
const PLANT_REACH = 0.34;

export function ground(scene: Scene): Layer {
  const { look: { ground, plants }, world: { board } } = scene;
  return {
    paint: (pen, eachCell) =>
      eachCell((cell) => {
        const row = board.row(cell);
        const column = board.column(cell);
        pen.fillStyle = ground[(row + column) & 1];
        pen.fillRect(0, 0, 1, 1);
        // Scrambling the position scatters plants that stay put from frame to frame.
        const scatter = Math.imul((row * 131 + column + 7) ** 2, 0x9e3779b1) >>> 24;
        const kind = scatter % plants.length;
        if (scatter >= PLANTED || !plants[kind]) return;
        const [x, y] = [0.34 + scatter % 5 * 0.08, 0.35 + scatter % 4 * 0.1];
        at(pen, x, y, scene.upright, 1, () => {
          scene.stamp(pen, `plant ${kind}`, PLANT_REACH, (pen) => paintPicture(pen, plants[kind]));
        });
      }),
  };
}
