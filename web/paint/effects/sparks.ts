import type { Effect } from "../art.ts";
import type { Scene } from "../scene.ts";
import { at, dip, easeOut, line, oval, type Pen, type Point, TURN } from "../shapes.ts";

// The small parts that effects are made of.

/** The smallest cell, in CSS pixels, in which a figure or a face can be made out. */
const LEGIBLE_CELL = 18;
/** Any less would hardly show, and yet all the cells round the thing would be repainted. */
const LEAST_ENLARGED = 1.1;
export const MOST_ENLARGED = 1.6;

/** How much larger than a cell a thing must be drawn to be read. */
export function enlargement({ cellSize }: Scene): number {
  const wanted = LEGIBLE_CELL / cellSize;
  return wanted < LEAST_ENLARGED ? 1 : Math.min(wanted, MOST_ENLARGED);
}

/** A number from 0 to 1 that looks random, and is the same for the same seed. */
export function scatter(seed: number): number {
  return Math.abs(Math.sin(seed * 12.9898) * 43758.5453) % 1;
}

/** A star of radius 1 round the origin. */
export function paintStar(pen: Pen, colour: string, points = 5, rim?: string): void {
  const outline = Array.from({ length: points * 2 + 1 }, (_, n) => {
    const radius = n % 2 ? (points > 4 ? 0.5 : 0.3) : 1;
    return [Math.sin(n * TURN / points / 2) * radius, -Math.cos(n * TURN / points / 2) * radius];
  });
  line(pen, rim ?? colour, rim ? 0.4 : 0.1, ...outline.flat());
  pen.fillStyle = colour;
  pen.fill();
}

export function paintRing(pen: Pen, colour: string, radius: number, width: number): void {
  dip(pen, colour, Math.max(width, 0.001));
  pen.beginPath();
  pen.arc(0, 0, radius, 0, TURN);
  pen.stroke();
}

/** A ring that spreads and thins. */
export function ripple(place: Point, colour: string, radius: number, ms: number): Effect {
  return {
    place,
    reach: radius + 0.2,
    ms,
    paint: (pen, age) =>
      paintRing(pen, colour, radius * (0.55 + 0.45 * easeOut(age)), 0.11 * (1 - age)),
  };
}

/** Bits that fly outward and dwindle. */
export function burst(
  place: Point,
  colours: readonly string[],
  radius: number,
  ms: number,
): Effect {
  const bits = Math.round(5 + radius * 4);
  const grain = 0.06 * Math.sqrt(radius);
  const seed = place[0] * 7 + place[1];
  return {
    place,
    reach: radius + grain * 3,
    ms,
    paint(pen, age) {
      for (let bit = 0; bit < bits; bit++) {
        const flown = radius * (0.45 + 0.55 * easeOut(age) * (0.5 + scatter(seed + bit) / 2));
        const size = grain * (1 + scatter(seed - bit) * 0.7) * (1 - age * age);
        at(pen, 0, 0, seed + bit * TURN / bits, 1, () => {
          oval(pen, colours[bit % colours.length], flown, 0, size * (1.5 - age / 2), size);
        });
      }
    },
  };
}
