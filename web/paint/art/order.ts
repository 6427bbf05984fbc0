import type { Art } from "../art.ts";
import { paintFigures } from "../lettering.ts";
import { paintPicture } from "../picture.ts";
import { at } from "../shapes.ts";

const DARK = "#232838";
const STONE = "M-22-42H22L42-22V22L22 42H-22L-42 22V-22z";

/** Foods that must wait are numbered stones. The one whose turn it is wears its number too. */
export const order: Art = {
  tiles: {
    unripe: {
      isLively: () => true,
      paint(pen, { value }, { world, look }) {
        // A screen of coarse dots has room for the figure, and no more.
        if (look.screen) return paintFigures(pen, String(value), 1.25, DARK);
        // The next stands out, since that is the one to get ready for.
        const isNext = value === world.notes.ripe + 1;
        paintPicture(pen, { parts: [["#5d667f", STONE]], rim: [DARK, 6] });
        paintFigures(pen, String(value), 0.85, isNext ? "#ffe27a" : "#fff");
      },
    },
  },
  layers: {
    movers(scene) {
      const { world: { items, notes }, marks, look } = scene;
      const foods = () => look.screen ? [] : items.all.filter(({ kind }) => kind.isFood);
      return {
        update: () => foods().forEach(({ cell }) => marks.cell(cell)),
        paint(pen) {
          for (const { cell } of foods()) {
            at(pen, ...scene.centre(cell), scene.upright, 1, () => {
              pen.translate(0, 0.06);
              paintFigures(pen, String(notes.ripe), 0.6, "#fff", DARK);
            });
          }
        },
      };
    },
  },
};
