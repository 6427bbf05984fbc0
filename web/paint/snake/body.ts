import type { Skin } from "../look.ts";
import { pathOf } from "../picture.ts";
import { at, clamp, type Pen } from "../shapes.ts";

export const GIRTH = 0.37;
export const RIM = 0.05;
export const SHADOW = "#00000026";
export const SHADOW_DROP = 0.09;
/** The pieces that make an outline smooth: of a plain taper, and of a tip, a swallow or a bend. */
const PIECES = { few: 2, many: 9 };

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
  stretch: Stretch,
  confine: (coordinate: number) => number = clamp,
): void {
  const { from, to, rib, upright, serial } = stretch;
  if (from >= to) return;
  const ribs = ribsOf(stretch).map((rib) => {
    const angle = rib[2];
    const radius = rib[3];
    const sag = radius / GIRTH * Math.cos(angle - upright);
    return { x: rib[0], y: rib[1], radius, sideX: -Math.sin(angle), sideY: Math.cos(angle), sag };
  });

  /** Fills a band, `inset` from the flanks and `share` as wide, moved `drop` down the screen. */
  const fill = (colour: string, inset = 0, share = 1, drop = 0) => {
    pen.fillStyle = colour;
    pen.beginPath();
    // Out along one flank, and back along the other.
    for (let n = 0; n < 2 * ribs.length; n++) {
      const isOut = n < ribs.length;
      const { x, y, radius, sideX, sideY, sag } = ribs[isOut ? n : 2 * ribs.length - 1 - n];
      const aside = Math.max(0, radius - inset) * (isOut ? share : -share) + drop * sag;
      pen.lineTo(confine(x + sideX * aside), confine(y + sideY * aside));
    }
    pen.fill();
  };
  // A body that runs up the screen hides its own shadow.
  if (!skin.flat && ribs.some(({ sag }) => Math.abs(sag) > 0.01)) fill(SHADOW, 0, 1, SHADOW_DROP);
  fill(skin.rim);
  fill(skin.bands?.at(serial % skin.bands.length) ?? skin.body, skin.edge ?? RIM);
  if (!skin.flat) fill("#ffffff2b", RIM, 0.62, -0.08);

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

/** As few as will do, since each one is painted eight times. */
function ribsOf({ from, to, rib }: Stretch): Rib[] {
  const [first, last] = [rib(from), rib(to)];
  const [thinnest, thickest] = [Math.min(first[3], last[3]), Math.max(first[3], last[3])];
  const turn = Math.abs(last[2] - first[2]);
  if (turn === 0 && thinnest === GIRTH && thickest === GIRTH) return [first, last];
  const isTip = first[3] < GIRTH / 2.5;
  const isPlain = turn === 0 && !isTip && thickest <= GIRTH;
  const count = isPlain ? PIECES.few : Math.ceil(PIECES.many * Math.max(1, turn / 2));
  const ribs = [first];
  // They crowd toward the tip, where the outline curves fastest.
  for (let n = 1; n < count; n++) {
    ribs.push(rib(from + (to - from) * (n / count) ** (isTip ? 2 : 1)));
  }
  return [...ribs, last];
}
