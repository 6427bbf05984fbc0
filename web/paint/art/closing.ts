import { turnOf } from "../../../core/pieces/turns.ts";
import { WARNING } from "../../../core/twists/closing.ts";
import type { Art } from "../art.ts";
import { dot, paintPicture, type Picture } from "../picture.ts";
import { at, clamp, TURN } from "../shapes.ts";

const PLUM = "#7b3466";
const THORNS =
  "M0-44L11-27 33-33 27-11 44 0 27 11 33 33 11 27 0 44-11 27-33 33-27 11-44 0-27-11-33-33-11-27z";

const BUSH: Picture = {
  parts: [
    [PLUM, THORNS],
    ["#b866a0", "M-17 6C-16-20 18-20 16 2 14 16-4 14-2 2", 6],
    ["#ff8f7a", dot(15, 17, 6)],
  ],
  rim: ["#2c0f26", 4],
};
const SHOOT: Picture = { parts: [["#ffd9a8", THORNS]], rim: [PLUM, 9] };

/** Pale shoots on reddened ground swell turn by turn, and then are brambles. */
export const closing: Art = {
  tiles: {
    bramble: {
      paint(pen, { cell }, { look }) {
        pen.fillStyle = look.dark ? "#c0659f55" : "#3d163466";
        if (!look.screen) pen.fillRect(-0.5, -0.5, 1, 1);
        at(pen, 0, 0, cell % 4 * TURN / 4, 1, () => paintPicture(pen, BUSH));
      },
    },
    sprout: {
      isLively: () => true,
      paint(pen, { value }, { look, world }) {
        pen.fillStyle = "#ff5a4755";
        if (!look.screen) pen.fillRect(-0.5, -0.5, 1, 1);
        const size = 0.7 - 0.45 * clamp((value - turnOf(world)) / WARNING);
        at(pen, 0, 0, 0, size, () => paintPicture(pen, SHOOT));
      },
    },
  },
};
