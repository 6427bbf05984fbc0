import type { Art } from "../art.ts";
import { paintFigures } from "../lettering.ts";
import { dot, paintPicture } from "../picture.ts";
import { at } from "../shapes.ts";

const DARK = "#232838";
const STONE = "M-22-42H22L42-22V22L22 42H-22L-42 22V-22z";

/** The figures 1 to 9 for a screen of coarse dots, on which a font's are smudges. */
const DOTTED = [
  "M-5-15L5-25V25M-5 25H15",
  "M-15-25H15V-5H-15V25H15",
  "M-15-25H15V25H-15M-5-5H15",
  "M-15-25V5H15M15-25V25",
  "M15-25H-15V-5H15V25H-15",
  "M15-25H-15V25H15V-5H-15",
  "M-15-25H15V25",
  "M-15-25H15V25H-15zM-15-5H15",
  "M-15 25H15V-25H-15V5H15",
];

/** Foods that must wait are grey, numbered stones. The one whose turn it is wears its number too. */
export const order: Art = {
  tiles: {
    unripe: {
      paint(pen, { value }, { look }) {
        // On a screen of one colour, what is solid is chequered, as a block is.
        if (look.screen) {
          return paintPicture(pen, {
            parts: [
              [look.stone[0], "M-50-50H50V50H-50z"],
              ["#fff", "M-30-40H30V40H-30z"],
              [DARK, DOTTED[value - 1], 10],
            ],
          });
        }
        paintPicture(pen, { parts: [["#5d667f", STONE]], rim: [DARK, 6] });
        paintFigures(pen, String(value), 0.8, "#d5dae6");
      },
    },
  },
  layers: {
    movers(scene) {
      const { world: { items, notes }, marks, look } = scene;
      const foods = () => items.all.filter(({ kind }) => kind.isFood);
      return {
        update: () => foods().forEach(({ cell }) => marks.cell(cell)),
        paint(pen) {
          for (const { cell } of foods()) {
            at(pen, ...scene.centre(cell), scene.upright, 1, () => {
              if (look.screen) {
                return paintPicture(pen, {
                  parts: [[DARK, dot(0, 0, 50)], ["#fff", DOTTED[notes.ripe - 1], 10]],
                });
              }
              pen.translate(0, 0.06);
              paintFigures(pen, String(notes.ripe), 0.6, "#fff", DARK);
            });
          }
        },
      };
    },
  },
};
