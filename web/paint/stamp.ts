import { paintPicture, type Picture } from "./picture.ts";
import type { Pen } from "./shapes.ts";

/** With fewer pixels to a cell a stamp would blur, and strokes are quick enough. */
const LEAST_PIXELS = 32;

const stamps = new WeakMap<Picture, HTMLCanvasElement>();

/**
 * Paints a picture from a bitmap of it, for what is repainted on every frame: without a GPU, its
 * outline takes many times as long as a copy. `reach` is how far it extends from the origin.
 */
export function paintStamp(pen: Pen, picture: Picture, reach: number): void {
  const { a, b } = pen.getTransform();
  const pixels = Math.round(Math.hypot(a, b));
  if (pixels < LEAST_PIXELS) return paintPicture(pen, picture);
  const side = Math.ceil(2 * reach * pixels);
  let stamp = stamps.get(picture);
  // Shrinking a bitmap by more than half would make it grainy.
  if (!stamp || stamp.width < side || stamp.width > 2 * side) {
    stamps.set(picture, stamp = cutStamp(picture, reach, Math.ceil(1.25 * side)));
  }
  pen.drawImage(stamp, -reach, -reach, 2 * reach, 2 * reach);
}

function cutStamp(picture: Picture, reach: number, side: number): HTMLCanvasElement {
  const canvas = Object.assign(document.createElement("canvas"), { width: side, height: side });
  // A phone may throw a canvas's pixels away.
  canvas.addEventListener("contextrestored", () => stamps.delete(picture));
  const pen = canvas.getContext("2d")!;
  const scale = side / (2 * reach);
  pen.setTransform(scale, 0, 0, scale, side / 2, side / 2);
  paintPicture(pen, picture);
  return canvas;
}
