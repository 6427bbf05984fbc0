import type { Art } from "../art.ts";
import { enlargement } from "../effects/sparks.ts";
import type { Look } from "../look.ts";
import { dot, paintPicture, type Picture } from "../picture.ts";
import { angleOf, at, oval, type Pen, TURN } from "../shapes.ts";
import { inSteps } from "../stamp.ts";

const DARK = "#2e1a0b";

/** From above, facing right. */
const HEDGEHOG: Picture = {
  parts: [
    ["#fbe0b5", "M8-27Q34-22 50 0 34 22 8 27z"],
    [
      "#8a5526",
      "M16 0L20-20 10-40 0-33-14-45-20-32-38-35-35-19-52-11-41 0-52 11-35 19-38 35-20 32-14 45 0 33 10 40 20 20z",
    ],
    ["#e2b070", "M3-20l-13-6M4 0H-10M3 20l-13 6M-16-11l-13-4M-16 11l-13 4", 5],
    [DARK, dot(29, -10, 4.5) + dot(29, 10, 4.5) + dot(49, 0, 6)],
  ],
  rim: [DARK, 4],
};

/** A hedgehog waddles along a trodden path, nose first. */
export const patrol: Art = {
  tiles: {
    track: {
      directed: true,
      paint(pen, { cell, kind, value }, { look, stamp, world: { board } }) {
        pen.rotate((1 - value) * TURN / 4);
        const ends = (value ? [3, 1] : [0, 2])
          .map((way) => board.tiles.get(board.neighbour(cell, way))?.kind === kind ? 0 : 0.3);
        stamp(pen, `track ${ends}`, 0.5, (pen) => paintTrack(pen, ends, look));
      },
    },
  },
  movers: {
    hedgehog: {
      directed: true,
      // Within its cell, only that cell is repainted as it waddles.
      reach: 0.48,
      paint(pen, { value }, scene) {
        const waddle = inSteps(Math.sin(scene.idleTime / 70), 2) * 0.09;
        const size = enlargement(scene);
        pen.rotate(angleOf(value));
        scene.stamp(pen, `hedgehog ${waddle} ${size}`, size / 2, (pen) => {
          at(pen, 0, 0, waddle, 0.82 * size, () => paintPicture(pen, HEDGEHOG));
        });
      },
    },
  },
};

/** A stretch that runs from left to right, with its two ends rounded by so much. */
function paintTrack(pen: Pen, [left, right]: number[], look: Look): void {
  const isPlain = look.screen || look.forced;
  pen.fillStyle = look.dark ? "#d9b07040" : "#a8743a59";
  pen.beginPath();
  pen.roundRect(-0.5, -0.3, 1, 0.6, [left, right, right, left]);
  if (!isPlain) pen.fill();
  const print = isPlain ? look.ink : look.dark ? "#e8c896aa" : "#6b4423aa";
  for (const side of [-1, 1]) oval(pen, print, side * 0.25, side * 0.1, 0.1, 0.07);
}
