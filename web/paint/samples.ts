import type { Look } from "./look.ts";
import { paintPicture } from "./picture.ts";
import { at, clamp, type Pen } from "./shapes.ts";
import { GIRTH, paintStretch, taper } from "./snake/body.ts";
import { type Mood, paintFace, paintRim } from "./snake/face.ts";

const AT_EASE: Mood = { eyes: "open", gaze: 0, gape: 0, tongue: 0 };
/** The room that a head takes, with its hat, and how far the body sways. */
const HEAD_ROOM = 1.2;
const SWAY = 0.09;

export function paintFoodSample(pen: Pen, look: Look): void {
  sample(pen, look, 1, 1, (pen) => at(pen, 0.5, 0.5, 0, 1, () => paintPicture(pen, look.food)));
}

/** A snake that faces right, as long as suits the shape of the canvas. */
export function paintSnakeSample(pen: Pen, look: Look, player: number): void {
  const skin = look.skins[player];
  const sway = look.screen ? 0 : SWAY;
  const cells = clamp(Math.round(pen.canvas.width / pen.canvas.height * HEAD_ROOM - 0.7), 2, 5);
  sample(pen, look, cells + 0.6, HEAD_ROOM, (pen) => {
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
  });
}

/** Draws a picture of so many cells, as large as fits, in the middle of the canvas. */
function sample(
  canvasPen: Pen,
  look: Look,
  columns: number,
  rows: number,
  draw: (pen: Pen) => void,
) {
  const fit = ({ canvas }: Pen) => Math.min(canvas.width / columns, canvas.height / rows);
  const { width, height } = canvasPen.canvas;
  const cell = fit(canvasPen);
  const { pen, show } = look.screen?.(canvasPen, width / cell, height / cell) ?? { pen: canvasPen };
  // A cell of whole pixels leaves no seam with the next.
  const scale = Math.floor(fit(pen));
  const margin = (room: number, cells: number) => Math.round((room - cells * scale) / 2);
  pen.clearRect(0, 0, pen.canvas.width, pen.canvas.height);
  at(
    pen,
    margin(pen.canvas.width, columns),
    margin(pen.canvas.height, rows),
    0,
    scale,
    () => draw(pen),
  );
  show?.();
}
