import type { Look } from "./look.ts";
import { paintPicture } from "./picture.ts";
import { at, type Pen } from "./shapes.ts";

export function paintFoodSample(pen: Pen, look: Look): void {
  paintSample(
    pen,
    look,
    1,
    1,
    (pen) => at(pen, 0.5, 0.5, 0, 1, () => paintPicture(pen, look.food)),
  );
}

/** Draws a picture of so many cells, as large as fits, in the middle of the canvas. */
export function paintSample(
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
