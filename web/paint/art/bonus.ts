import { FULL_WORTH } from "../../../core/twists/bonus.ts";
import type { Art } from "../art.ts";
import { paintStar } from "../effects/sparks.ts";
import { paintFigures } from "../lettering.ts";
import { at, dip, oval, type Pen, TURN } from "../shapes.ts";

const GOLD = "#ffd23c";
const BROWN = "#6b3d00";

/** A golden fruit with its worth on it, in a ring that runs down as the worth does. */
export const bonus: Art = {
  items: {
    bonus: {
      reach: 0.8,
      crumbs: GOLD,
      paint(pen, { value }, { idleTime, look, stamp }) {
        const paintRing = (pen: Pen, colour: string, radius: number) => {
          dip(pen, colour, 0.09);
          pen.beginPath();
          pen.arc(0, 0, radius, -TURN / 4, TURN * (value / FULL_WORTH - 1 / 4));
          pen.stroke();
        };
        // Coarse dots have no room for a figure in a star, so the ring alone tells its worth.
        if (look.glyphs) {
          if (value < FULL_WORTH) paintRing(pen, BROWN, 0.75);
          return look.glyphs.bonus(pen);
        }
        stamp(pen, `bonus ${value}`, 0.56, (pen) => {
          oval(pen, BROWN, 0, 0, 0.55);
          paintRing(pen, value > FULL_WORTH / 3 ? "#fff6cf" : "#ff8f7a", 0.465);
          oval(pen, "#f5b014", 0, 0, 0.39);
          oval(pen, GOLD, -0.015, -0.03, 0.35);
          paintFigures(pen, String(value), 0.74, BROWN);
        });
        const twinkle = 0.2 + Math.sin(idleTime / 130) * 0.07;
        at(pen, 0.44, -0.44, 0, twinkle, () => paintStar(pen, "#fff", 4));
      },
    },
  },
};
