import type { Palette } from "./palette.ts";
import type { Pen } from "./scene.ts";
import { at, line, oval, tile, TURN } from "./shapes.ts";

// The things in the garden. Each fills the unit square unless it says otherwise.

export function paintGround(pen: Pen, palette: Palette, row: number, column: number): void {
  pen.fillStyle = palette.ground[(row + column) & 1];
  pen.fillRect(0, 0, 1, 1);
  // Scrambling the position scatters tufts of grass that stay put from frame to frame.
  const scatter = Math.imul((row * 131 + column + 7) ** 2, 0x9e3779b1) >>> 24;
  if (scatter > 26) return;
  const x = 0.3 + scatter % 5 / 10;
  const y = 0.5 + scatter % 3 / 8;
  line(pen, palette.grass, 0.055, x - 0.13, y - 0.13, x - 0.05, y);
  line(pen, palette.grass, 0.055, x, y - 0.2, x + 0.02, y, x + 0.15, y - 0.12);
}

export function paintApple(pen: Pen, palette: Palette, size: number): void {
  at(pen, 0.5, 0.54, 0, size, () => {
    oval(pen, "#0003", 0, 0.33, 0.28, 0.08);
    line(pen, "#6b4020", 0.06, 0, -0.2, -0.03, -0.41);
    for (const x of [-0.11, 0.11]) oval(pen, palette.apple, x, 0.03, 0.27, 0.33);
    at(pen, 0.15, -0.37, -0.5, 1, () => oval(pen, palette.leaf, 0, 0, 0.15, 0.07));
    at(pen, -0.19, -0.08, 0.5, 1, () => oval(pen, "#fff9", 0, 0, 0.055, 0.11));
  });
}

export function paintStone(pen: Pen, { stone: [top, side] }: Palette): void {
  tile(pen, side, 0.03, 0.2);
  tile(pen, top, 0.1, 0.15, 0, -0.04);
  line(pen, "#fff5", 0.06, 0.22, 0.36, 0.22, 0.2, 0.42, 0.2);
}

/** Round the origin. */
export function paintPortal(pen: Pen, spin: number): void {
  tile(pen, "#b45cff", 0, 0.26, -0.5, -0.5);
  oval(pen, "#26094f", 0, 0, 0.42);
  pen.lineWidth = 0.07;
  pen.lineCap = "round";
  for (let arm = 0; arm < 3; arm++) {
    const start = spin * (1 + arm / 2) + arm * 2;
    pen.strokeStyle = arm === 1 ? "#6fe3ff" : "#e2bcff";
    pen.beginPath();
    pen.arc(0, 0, 0.32 - arm * 0.11, start, start + 4);
    pen.stroke();
  }
}

/** An impact star round the origin. */
export function paintBurst(pen: Pen): void {
  const points = Array.from({ length: 17 }, (_, index) => {
    const radius = index % 2 ? 0.17 : 0.36;
    return [Math.cos(index * TURN / 16) * radius, Math.sin(index * TURN / 16) * radius];
  });
  line(pen, "#d92c20", 0.09, ...points.flat());
  pen.fillStyle = "#ffe14d";
  pen.fill();
}

/** Bits of a bitten apple round the origin, `age` of the way through their flight. */
export function paintCrumbs(pen: Pen, palette: Palette, age: number): void {
  const flown = 0.45 + 0.8 * (1 - (1 - age) ** 2);
  for (let bit = 0; bit < 7; bit++) {
    const colour = bit % 2 ? "#fff3c4" : palette.apple;
    const reach = flown * (1 - bit % 3 / 8);
    oval(pen, colour, Math.cos(bit * 0.9) * reach, Math.sin(bit * 0.9) * reach, 0.11 * (1 - age));
  }
}
