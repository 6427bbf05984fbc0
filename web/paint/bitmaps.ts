import type { Pen } from "./shapes.ts";
import { paintAfresh, type Stamp } from "./stamp.ts";

/** In smaller cells, moving by whole pixels would look jerky, and outlines are quick enough. */
const LEAST_PIXELS = 32;

/**
 * A stamp for a board with so many pixels to a cell. Only a copy that is pixel for pixel is much
 * quicker than outlines, so whatever is slanted, or not at the board's scale, is painted afresh.
 */
export function bitmapStamp(cellPixels: number): Stamp {
  if (cellPixels < LEAST_PIXELS) return paintAfresh;
  const bitmaps = new Map<string, ImageBitmap>();
  const easel = new OffscreenCanvas(0, 0);
  return (pen, name, reach, paint) => {
    const { a, b, c, d, e, f } = pen.getTransform();
    const [across, down] = [Math.round(Math.abs(a + c)), Math.round(Math.abs(b + d))];
    if (Math.abs(a * b) > 1 || Math.abs(across - cellPixels) > 1) return paint(pen);

    const key = `${name} ${Math.round(a)} ${Math.round(b)} ${Math.round(c)} ${Math.round(d)}`;
    // The origin stays in the middle, so a stamp in a cell meets that cell's edges exactly.
    const margin = Math.ceil((reach - 0.5) * cellPixels);
    const [width, height] = [across + 2 * margin, down + 2 * margin];
    if (!bitmaps.has(key)) {
      const easelPen = Object.assign(easel, { width, height }).getContext("2d")!;
      easelPen.setTransform(a, b, c, d, width / 2, height / 2);
      paint(easelPen as unknown as Pen);
      bitmaps.set(key, easel.transferToImageBitmap());
    }
    pen.resetTransform();
    pen.drawImage(bitmaps.get(key)!, Math.round(e - width / 2), Math.round(f - height / 2));
    pen.setTransform(a, b, c, d, e, f);
  };
}
