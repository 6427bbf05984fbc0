import { turnOf } from "../../../core/pieces/turns.ts";
import type { Art } from "../art.ts";
import { paintPicture, type Picture } from "../picture.ts";

const CRUMBLING_TURNS = 6;
const [HUSK, DARK] = ["#efe2bd", "#57431f"];
const WHOLE: Picture = {
  parts: [
    [HUSK, "M-42-26Q-42-42-26-42H26Q42-42 42-26V26Q42 42 26 42H-26Q-42 42-42 26z"],
    ["#8f7743", "M-30-22q15 22 30 0q15 22 30 0M-15-2q15 22 30 0M-30 16q15 22 30 0q15 22 30 0", 7],
  ],
  rim: [DARK, 6],
};
const FLAKES: Picture = {
  parts: [[
    HUSK,
    "M-40-36L-4-40-14-12-38-6zM14-38L40-34 38 2 8-10zM-38 14L-8 8-2 40-34 38zM14 14L40 22 20 40z",
  ]],
  rim: [DARK, 5],
};

/** A scaly husk, which falls to flakes and dwindles over its last turns. */
export const shed: Art = {
  tiles: {
    skin: {
      isLively: ({ value }, { world }) => value - turnOf(world) <= CRUMBLING_TURNS,
      paint(pen, { value }, { world, look }) {
        const left = (value - turnOf(world)) / CRUMBLING_TURNS;
        const picture = left > 1 ? WHOLE : FLAKES;
        if (left <= 1) pen.scale(0.7 + left * 0.3, 0.7 + left * 0.3);
        // On a screen of one colour a pale husk would pass for open ground.
        const [[, outline]] = picture.parts;
        paintPicture(
          pen,
          look.screen ? { parts: [[left > 1 ? look.stone[0] : DARK, outline]] } : picture,
        );
      },
    },
  },
};
