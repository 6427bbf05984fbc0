import type { Skin } from "../look.ts";
import { pathOf } from "../picture.ts";
import { at, clamp, type Pen } from "../shapes.ts";

export const GIRTH = 0.37;
export const RIM = 0.05;
export const SHADOW = "#00000026";
export const SHADOW_DROP = 0.09;
/** The ribs that a stretch needs to look smooth, and as many again for each half turn. */
const RIBS = 9;

/** A place on the spine, the way that the spine runs there, and the body's radius. */
export type Rib = [x: number, y: number, angle: number, radius: number];

/** The part of a body that lies in the unit square. `t` runs toward the head, within 0 to 1. */
export interface Stretch {
  from: number;
  to: number;
  rib(t: number): Rib;
  /** The angle at which things stand upright, since the light comes from above. */
  upright: number;
  /** Counts the segments, for a skin with bands. */
  serial: number;
}

/** The radius at a distance from the tip of a tail that tapers over `length`, as a share of full. */
export function taper(fromTip: number, length: number): number {
  const cap = Math.sqrt(1 - (1 - clamp(fromTip / 0.16)) ** 2);
  return (1 - 0.66 * (1 - clamp(fromTip / length)) ** 1.6) * cap;
}

/** `confine` keeps it to the unit square, so that its cell can be repainted alone. */
export function paintStretch(
  pen: Pen,
  skin: Skin,
  { from, to, rib, upright, serial }: Stretch,
  confine: (coordinate: number) => number = clamp,
): void {
  if (from >= to) return;
  const ribs = [rib(from), rib(to)];
  // Most of a long snake is straight and even, and needs nothing between its ends.
  if (ribs[0][2] !== ribs[1][2] || ribs[0][3] !== GIRTH || ribs[1][3] !== GIRTH) {
    // Ribs crowd toward the tip, where the outline curves fastest.
    const count = Math.ceil(RIBS * (1 + Math.abs(ribs[1][2] - ribs[0][2]) / Math.PI));
    const crowd = ribs[0][3] < GIRTH / 3 ? 2 : 1;
    for (let n = 1; n < count; n++) {
      ribs.splice(n, 0, rib(from + (to - from) * (n / count) ** crowd));
    }
  }

  /** Fills a band of the body, moved `drop` down the screen: out along a flank, and back. */
  const fill = (colour: string, halfWidth: (radius: number) => number, drop = 0) => {
    const trace = ([x, y, angle, radius]: Rib, flank: number) => {
      const aside = Math.max(0, halfWidth(radius)) * flank +
        drop * radius / GIRTH * Math.cos(angle - upright);
      pen.lineTo(confine(x - Math.sin(angle) * aside), confine(y + Math.cos(angle) * aside));
    };
    pen.fillStyle = colour;
    pen.beginPath();
    for (const each of ribs) trace(each, 1);
    for (let n = ribs.length; n-- > 0;) trace(ribs[n], -1);
    pen.fill();
  };
  if (!skin.flat) fill(SHADOW, (radius) => radius, SHADOW_DROP);
  fill(skin.rim, (radius) => radius);
  fill(
    skin.bands?.at(serial % skin.bands.length) ?? skin.body,
    (radius) => radius - (skin.edge ?? RIM),
  );
  if (!skin.flat) fill("#ffffff2b", (radius) => (radius - RIM) * 0.62, -0.08);

  pen.fillStyle = skin.marks;
  for (const t of [0.25, 0.75]) {
    if (t < from + 0.15 || t > to) continue;
    const [x, y, angle, radius] = rib(t);
    at(pen, x, y, angle, clamp(radius - RIM, 0, GIRTH - RIM) / 10, () => {
      // Every other stamp is mirrored.
      pen.scale(1, t < 0.5 ? 1 : -1);
      pen.fill(pathOf(skin.pattern));
    });
  }
}
