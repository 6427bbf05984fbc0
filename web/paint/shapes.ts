import type { Pen } from "./scene.ts";

export const TURN = Math.PI * 2;

export const clamp = (value: number, min = 0, max = 1): number =>
  Math.max(min, Math.min(max, value));

export function oval(pen: Pen, colour: string, x: number, y: number, rx: number, ry = rx): void {
  pen.fillStyle = colour;
  pen.beginPath();
  pen.ellipse(x, y, rx, ry, 0, 0, TURN);
  pen.fill();
}

/** A square that stands `inset` inside the cell at (x, y). */
export function tile(pen: Pen, colour: string, inset = 0, corner = 0, x = 0, y = 0): void {
  pen.fillStyle = colour;
  pen.beginPath();
  pen.roundRect(x + inset, y + inset, 1 - 2 * inset, 1 - 2 * inset, corner);
  pen.fill();
}

/** A line through `points`, given as x, y, x, y and so on. */
export function line(pen: Pen, colour: string, width: number, ...points: number[]): void {
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.lineCap = pen.lineJoin = "round";
  pen.beginPath();
  for (let i = 0; i < points.length; i += 2) pen.lineTo(points[i], points[i + 1]);
  pen.stroke();
}

/** Draws with the origin moved to (x, y), turned by `angle` and scaled. */
export function at(pen: Pen, x: number, y: number, angle: number, scale: number, draw: () => void) {
  pen.save();
  pen.translate(x, y);
  pen.rotate(angle);
  pen.scale(scale, scale);
  draw();
  pen.restore();
}

/** The canvas angle of a heading: up is heading 0, and right is angle 0. */
export const angleOf = (heading: number): number => (heading - 1) * TURN / 4;
