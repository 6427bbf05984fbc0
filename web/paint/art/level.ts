import type { Art } from "../art.ts";
import { burst, paintStar, ripple } from "../effects/sparks.ts";
import { paintFigures } from "../lettering.ts";
import { bareSides, paintPatch } from "../patch.ts";
import { dot, paintPicture, type Picture } from "../picture.ts";
import { at, oval, TURN } from "../shapes.ts";
import { monster } from "./monster.ts";

const [EARTH, DARK, GOLD] = ["#b9773a", "#3a1f0b", "#ffd23c"];
/** Larger than its cell, so that it is the first thing seen. */
const SIZE = 1.2;
const MOUND = "M-50 40C-54-62 54-62 50 40Q0 50-50 40z";
const DOORWAY = "M-31 41V6C-31-37 31-37 31 6V41Q0 45-31 41z";
const burrowWith = (door: string): Picture => ({
  parts: [[EARTH, MOUND], ["#dba264", dot(-37, -8, 4) + dot(30, -22, 4)], [door, DOORWAY]],
  rim: [DARK, 5],
});
const [SHUT, OPEN] = [burrowWith("#ffe2ac"), burrowWith(DARK)];

/** A mound whose door shows the foods that it waits for. Once it is open, stars circle it. */
const burrow: Art = {
  tiles: {
    burrow: {
      reach: 0.95,
      paint(pen, { value }, { idleTime, look }) {
        if (value === 0 && !look.screen) {
          oval(pen, `${GOLD}70`, 0, 0, 0.8 + Math.sin(idleTime / 200) * 0.06);
          for (let star = 0; star < 3; star++) {
            const angle = idleTime / 500 + star * TURN / 3;
            const [x, y] = [Math.cos(angle) * 0.76, Math.sin(angle) * 0.76];
            at(pen, x, y, angle, 0.17, () => paintStar(pen, "#fff", 4));
          }
        }
        // A screen of coarse dots needs the whole cell for the figures, so the mound goes round it.
        if (look.screen && value > 0) {
          paintPicture(pen, { parts: [[DARK, "M-68 45C-74-105 74-105 68 45", 11]] });
          return paintFigures(pen, String(value), value < 10 ? 1.1 : 0.85, DARK);
        }
        pen.scale(SIZE, SIZE);
        paintPicture(pen, value === 0 ? OPEN : SHUT);
        if (value === 0) return;
        pen.translate(0, 0.11);
        paintFigures(pen, String(value), value < 10 ? 0.62 : 0.46, DARK);
      },
    },
  },
  react(event, scene) {
    if (event.type !== "did" || event.kind !== "burrow") return;
    const place = scene.centre(event.cell);
    return [ripple(place, GOLD, 3, 700), burst(place, [GOLD, "#fff"], 2, 600)];
  },
};

/** A pale bed with a gold edge, which shows round a snake that lies on it. */
const shape: Art = {
  tiles: {
    shape: {
      directed: true,
      paint(pen, tile, { look, world: { board } }) {
        const isPlain = look.screen || look.forced;
        const bare = bareSides(board, tile);
        const [edge, bed] = look.dark ? [GOLD, "#75622c"] : ["#d98a00", "#fff3c4"];
        paintPatch(pen, isPlain ? look.ink : edge, bare, 0.3);
        paintPatch(pen, isPlain ? look.ground[0] : bed, bare, 0.3, 0.08);
        oval(pen, isPlain ? look.ink : edge, 0, 0, 0.1);
      },
    },
  },
};

/** What levels have beside the twists' things. */
export const LEVEL_ART: Art[] = [burrow, shape, monster];
