export type Pen = CanvasRenderingContext2D;
export type Point = [x: number, y: number];

export const TURN = Math.PI * 2;

export const clamp = (value: number, min = 0, max = 1): number =>
  Math.max(min, Math.min(max, value));

/** From 0 up to 1 and back, as `age` runs from 0 to 1. */
export const hump = (age: number): number => Math.sin(age * Math.PI);

/** From 0 to 1, quickly at first. */
export const easeOut = (age: number): number => 1 - (1 - age) ** 3;

export function oval(pen: Pen, colour: string, x: number, y: number, rx: number, ry = rx): void {
  pen.fillStyle = colour;
  pen.beginPath();
  pen.ellipse(x, y, rx, ry, 0, 0, TURN);
  pen.fill();
}

/** A line through `points`, given as x, y, x, y and so on. */
export function line(pen: Pen, colour: string, width: number, ...points: number[]): void {
  pen.beginPath();
  for (let i = 0; i < points.length; i += 2) pen.lineTo(points[i], points[i + 1]);
  dip(pen, colour, width);
  pen.stroke();
}

/** Readies the pen for a stroke with round ends. */
export function dip(pen: Pen, colour: string, width: number): void {
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.lineCap = pen.lineJoin = "round";
}

/** Draws with the origin moved to (x, y), turned by `angle` and scaled. */
export function at(pen: Pen, x: number, y: number, angle: number, scale: number, draw: () => void) {
  const cos = Math.cos(angle) * scale;
  const sin = Math.sin(angle) * scale;
  pen.save();
  pen.transform(cos, sin, -sin, cos, x, y);
  draw();
  pen.restore();
}

/** The canvas angle of a heading: up is heading 0, and right is angle 0. */
export const angleOf = (heading: number): number => (heading - 1) * TURN / 4;
