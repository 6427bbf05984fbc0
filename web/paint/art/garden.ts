import type { Art } from "../art.ts";
import { aim } from "../layers/aim.ts";
import { ground } from "../layers/ground.ts";
import { items } from "../layers/pieces.ts";
import { snakes } from "../layers/snakes.ts";
import { paintPicture } from "../picture.ts";
import { at, oval } from "../shapes.ts";
import { inSteps } from "../stamp.ts";

/** What every game has. */
export const GARDEN_ART: Art = {
  layers: { ground, aim, items, snakes },
  items: {
    apple: {
      // A lone food bobs, to draw the eye. Several would only be restless, and more to repaint.
      isLively: (_, { world }) => world.rules.foodAtOnce === 1,
      paint(pen, _, { world, look, idleTime, stamp }) {
        const bob = world.rules.foodAtOnce === 1 && !look.screen
          ? inSteps(Math.sin(idleTime / 340) ** 2, 16)
          : 0;
        stamp(pen, `food ${bob}`, 0.5, (pen) => {
          oval(pen, "#0002", 0, 0.38, 0.32, 0.09);
          at(pen, 0, 0, 0, 1 - bob * 0.1, () => paintPicture(pen, look.food));
        });
      },
    },
  },
};
