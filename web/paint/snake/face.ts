import type { Skin } from "../look.ts";
import { paintPicture } from "../picture.ts";
import { line, oval, type Pen, type Point } from "../shapes.ts";
import { RIM } from "./body.ts";

const INK = "#16213f";
const TONGUE = "#f0386b";

/** From the middle of the head to its furthest edge, and on to the tip of the tongue. */
export const HEAD_RADIUS = 0.56;
export const TONGUE_LENGTH = 0.3;

export interface Mood {
  eyes: "open" | "shut" | "dazed";
  /** The angle at which it looks, from straight ahead. */
  gaze: number;
  /** How far the mouth is open, and how far the tongue is out, from 0 to 1. */
  gape: number;
  tongue: number;
}

export const AT_EASE: Mood = { eyes: "open", gaze: 0, gape: 0, tongue: 0 };

/** The shape of a head that faces right, round the origin, with `margin` added all round. */
export function paintSkull(pen: Pen, colour: string, margin: number): void {
  oval(pen, colour, 0.03, 0, 0.47 + margin, 0.385 + margin);
  for (const side of [-1, 1]) oval(pen, colour, -0.07, side * 0.225, 0.225 + margin);
}

/** What lies under the face, and under the neck too. */
export function paintRim(pen: Pen, skin: Skin, { tongue }: Mood): void {
  if (skin.face) return;
  if (tongue > 0) {
    const fork = 0.4 + tongue * TONGUE_LENGTH;
    line(pen, TONGUE, 0.06, 0.3, 0, fork, 0, fork + 0.1, -0.08, fork, 0, fork + 0.1, 0.08);
  }
  paintSkull(pen, skin.rim, RIM);
}

/** All but the pupils, which never rest. */
export function paintFace(pen: Pen, skin: Skin, mood: Mood): void {
  if (skin.face) return skin.face(pen, mood);
  const { eyes, gape } = mood;
  paintSkull(pen, skin.body, 0);
  if (gape > 0) {
    oval(pen, "#5a1030", 0.32, 0, 0.17 * gape, 0.12 + 0.14 * gape);
    oval(pen, TONGUE, 0.3, 0, 0.09 * gape, 0.13 * gape);
  }
  if (skin.hat) paintPicture(pen, skin.hat);
  for (const side of [-1, 1]) {
    const [x, y] = eyeOn(side, mood);
    if (gape === 0) oval(pen, skin.rim, 0.36, side * 0.1, 0.035, 0.028);
    if (eyes === "shut") {
      line(pen, skin.rim, 0.07, x - 0.03, y - 0.11, x + 0.07, y, x - 0.03, y + 0.11);
      continue;
    }
    oval(pen, skin.rim, x, y, 0.2);
    oval(pen, "#fff", x, y, 0.175);
    if (eyes === "dazed") {
      for (const slant of [-0.08, 0.08]) {
        line(pen, INK, 0.06, x - 0.08, y - slant, x + 0.08, y + slant);
      }
    }
  }
}

export function paintPupils(pen: Pen, skin: Skin, mood: Mood): void {
  if (skin.face || mood.eyes !== "open") return;
  for (const side of [-1, 1]) {
    const [eyeX, eyeY] = eyeOn(side, mood);
    const [x, y] = [eyeX + Math.cos(mood.gaze) * 0.065, eyeY + Math.sin(mood.gaze) * 0.065];
    oval(pen, INK, x, y, 0.108);
    oval(pen, "#fff", x + 0.025, y - 0.04, 0.036);
  }
}

function eyeOn(side: number, { gape }: Mood): Point {
  return [-0.06 - gape * 0.03, side * 0.225];
}
