import type { Art } from "../art.ts";
import { ripple } from "../effects/sparks.ts";
import { paintPicture, type Picture } from "../picture.ts";
import { TURN } from "../shapes.ts";

const AMBER = "#ffc93c";
const BROWN = "#5c3500";
const POINTER = "M0-31L28 1H11V29H-11V1H-28z";
const SLAB = "M-30-30H30V30H-30z";

const SIGN: Picture = {
  parts: [[AMBER, SLAB], [AMBER, SLAB, 22], [BROWN, POINTER]],
  rim: [BROWN, 5],
};
/** A screen of coarse dots has no room for the slab. */
const BARE: Picture = { parts: [[BROWN, "M0-48L48 5H12V45H-12V5H-48z"]] };

export const arrows: Art = {
  tiles: {
    arrow: {
      directed: true,
      paint(pen, { value }, { look }) {
        pen.rotate(value * TURN / 4);
        paintPicture(pen, look.screen ? BARE : SIGN);
      },
    },
  },
  react(event, scene) {
    if (event.type !== "did" || event.kind !== "arrow") return;
    return [ripple(scene.centre(event.cell), AMBER, 1.1, 260)];
  },
};
