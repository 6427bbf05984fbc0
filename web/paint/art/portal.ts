import type { Art } from "../art.ts";
import { dip, oval } from "../shapes.ts";

/** A rim and a swirl for each pair, so that on a board with several, twins can be told. */
const COLOURS = [["#b45cff", "#6fe3ff"], ["#ff8a1f", "#ffe97a"], ["#14b8a6", "#d2ffe9"]];

export const portal: Art = {
  tiles: {
    portal: {
      covers: true,
      // A little wider than its cell, so that a body slides under its rim.
      reach: 0.64,
      paint(pen, { cell }, { idleTime, stamp, world: { board } }) {
        const pair = board.cellsOf("portal").indexOf(cell) >> 1;
        const [rim, swirl] = COLOURS[pair % COLOURS.length];
        stamp(pen, `portal ${rim}`, 0.64, (pen) => {
          oval(pen, "#26094f", 0, 0, 0.63);
          oval(pen, rim, 0, 0, 0.585);
          oval(pen, "#26094f", 0, 0, 0.46);
        });
        for (let arm = 0; arm < 3; arm++) {
          const start = idleTime / 400 * (1 + arm / 2) + arm * 2;
          dip(pen, arm === 1 ? swirl : "#f0dcff", 0.085);
          pen.beginPath();
          pen.arc(0, 0, 0.35 - arm * 0.125, start, start + 3.8);
          pen.stroke();
        }
      },
    },
  },
};
