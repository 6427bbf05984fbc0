import type { Look, Skin } from "../look.ts";
import { paintSample } from "../sample.ts";
import { at, clamp, type Pen } from "../shapes.ts";
import { GIRTH, paintStretch, taper } from "./body.ts";
import { AT_EASE, paintFace, paintPupils, paintRim } from "./face.ts";

/** The room that a head takes, with its hat, and how far the body sways. */
const HEAD_ROOM = 1.2;
const SWAY = 0.09;

/** A snake that faces right, as long as suits the shape of the canvas. */
export function paintSnakeSample(pen: Pen, look: Look, skin: Skin): void {
  const sway = look.screen ? 0 : SWAY;
  const cells = clamp(Math.round(pen.canvas.width / pen.canvas.height * HEAD_ROOM - 0.7), 2, 5);
  paintSample(pen, look, cells + 0.6, HEAD_ROOM, (pen) => {
    const head = (paint: typeof paintFace) =>
      at(pen, cells, 0.6 - sway / 2, 0, 1, () => paint(pen, skin, AT_EASE));
    head(paintRim);
    for (let serial = 0; serial < cells; serial++) {
      at(pen, serial, 0.1, 0, 1, () =>
        paintStretch(pen, skin, {
          from: 0,
          to: 1,
          rib(t) {
            const wave = (serial + t - cells) * Math.PI;
            const radius = GIRTH * taper(serial + t, Math.min(cells, 2));
            return [t, 0.5 - Math.cos(wave) * sway, Math.sin(wave) * sway * Math.PI, radius];
          },
          upright: 0,
          serial,
        }));
    }
    head(paintFace);
    head(paintPupils);
  });
}
