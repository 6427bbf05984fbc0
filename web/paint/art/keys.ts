import type { Art, Sprite } from "../art.ts";
import { dot, paintPicture } from "../picture.ts";
import { at, type Pen } from "../shapes.ts";

const DARK = "#35200e";
/** Each lock has a colour and a shape, so that either is enough to tell it by. */
const LOCKS = [
  ["#ffd23c", dot(0, 0, 21)],
  ["#ff9ccb", "M0 23C-42-6-14-33 0-12C14-33 42-6 0 23"],
  ["#7fdcff", "M-7-23H7V-7H23V7H7V23H-7V7H-23V-7H-7z"],
  ["#fff", "M-19-19H19V19H-19z"],
  ["#b6f56b", "M-22-21H22L7 0L22 21H-22L-7 0z"],
];

const key = ([colour, shape]: string[]): Sprite<unknown> => ({
  crumbs: colour,
  reach: 0.6,
  paint(pen, _, { look, idleTime }) {
    // A screen of coarse dots needs nearly the whole cell to show a shape.
    if (look.screen) {
      paintPicture(pen, { parts: [[DARK, "M0 0V45H25", 12]] });
      return at(pen, 0, -0.15, 0, 1.6, () => paintPicture(pen, { parts: [[DARK, shape]] }));
    }
    pen.translate(0, Math.sin(idleTime / 260) * 0.03);
    paintPicture(pen, { parts: [[colour, "M0 0V44H18M0 27H14", 10]], rim: [DARK, 6] });
    at(pen, 0, -0.2, 0, 1.15, () => paintLock(pen, colour, shape));
  },
});

function paintLock(pen: Pen, colour: string, shape: string): void {
  paintPicture(pen, { parts: [[colour, shape]], rim: [DARK, 5] });
}

export const keys: Art = {
  items: Object.fromEntries(LOCKS.map((lock, index) => [`key${index + 1}`, key(lock)])),
  tiles: {
    chest: {
      paint(pen, { value }, { look }) {
        const [colour, shape] = LOCKS[value];
        paintPicture(pen, {
          parts: [
            ["#8a4f22", "M-42 41V-20Q-42-41-20-41H20Q42-41 42-20V41z"],
            ["#b06c30", "M-42-12V-20Q-42-41-20-41H20Q42-41 42-20V-12z"],
            [DARK, "M-42-12H42", 4],
          ],
          rim: [DARK, 6],
        });
        at(pen, 0, 0.02, 0, look.screen ? 1.5 : 1.15, () => paintLock(pen, colour, shape));
      },
    },
  },
};
