import type { Skin } from "./palette.ts";
import type { Pen } from "./scene.ts";
import { line, oval } from "./shapes.ts";

const INK = "#16213f";
const TONGUE = "#e8345a";

/** From the middle of the head to the nose, to either side, and on to the tip of the tongue. */
export const HEAD_LENGTH = 0.54;
export const HEAD_WIDTH = 0.475;
export const TONGUE_LENGTH = 0.3;

export interface Mood {
  dazed: boolean;
  /** How far the mouth is open, and how far the tongue is out, from 0 to 1. */
  gape: number;
  tongue: number;
}

/** A head that faces right, round the origin. */
export function paintFace(pen: Pen, skin: Skin, { dazed, gape, tongue }: Mood): void {
  if (tongue > 0) {
    const fork = 0.4 + tongue * TONGUE_LENGTH;
    line(pen, TONGUE, 0.06, 0.3, 0, fork, 0, fork + 0.1, -0.08, fork, 0, fork + 0.1, 0.08);
  }
  oval(pen, skin.rim, 0, 0, HEAD_LENGTH, HEAD_WIDTH);
  if (skin.pattern !== "none") {
    oval(pen, skin.body, 0, 0, 0.485, 0.42);
    if (gape > 0) {
      oval(pen, "#5a1030", 0.32, 0, 0.19 * gape, 0.13 + 0.17 * gape);
      oval(pen, TONGUE, 0.31, 0, 0.1 * gape, 0.13 * gape);
    }
  }
  for (const side of [-1, 1]) {
    const x = -0.03 - gape * 0.08;
    const y = side * 0.25;
    if (gape === 0) oval(pen, skin.rim, 0.36, side * 0.09, 0.03);
    oval(pen, skin.rim, x, y, 0.225);
    oval(pen, "#fff", x, y, 0.18);
    if (dazed) {
      line(pen, INK, 0.06, x - 0.08, y - 0.08, x + 0.08, y + 0.08);
      line(pen, INK, 0.06, x - 0.08, y + 0.08, x + 0.08, y - 0.08);
    } else {
      oval(pen, INK, x + 0.06, y - side * 0.015, 0.105);
      oval(pen, "#fff", x + 0.085, y - 0.045, 0.036);
    }
  }
}
