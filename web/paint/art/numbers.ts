import type { Art, Layer } from "../art.ts";
import { enlargement, MOST_ENLARGED } from "../effects/sparks.ts";
import { paintFigures } from "../lettering.ts";
import type { Scene } from "../scene.ts";
import { at, clamp, oval, type Pen, type Point } from "../shapes.ts";

/** From cool to hot, as the numbers rise. All are light, under a dark figure. */
const COLOURS = [
  "#d6f1ff",
  "#b3f0f0",
  "#c4f7cf",
  "#f0fbb0",
  "#fff08a",
  "#ffd97a",
  "#ffc48a",
  "#ffb3a3",
  "#ffb0d4",
];
const INK = "#2b1d12";
/** How far a badge may stand from the middle of its cell, along either axis. */
const LEEWAY = 0.3;

export interface Badge {
  place: Point;
  radius: number;
}

/**
 * Round badges for things at `places`, each of radius `wanted` if there is room. Neighbours lean
 * apart and then shrink, so that none overlaps another or the edge of the board.
 */
export function layOutBadges(places: Point[], wanted: number, size: Point): Badge[] {
  const apart = (a: Point, b: Point) => Math.hypot(a[0] - b[0], a[1] - b[1]);
  const leaning = places.map((place) => {
    const near = places.filter((other) => apart(place, other) < 2 * wanted);
    return place.map((at, axis) => {
      // With neighbours on both sides, it stays.
      const push = +near.some((other) => other[axis] < at) -
        +near.some((other) => other[axis] > at);
      const lean = push * Math.min(LEEWAY, wanted - 0.5);
      // Toward the edge it leans no further than keeps it whole. Only a lone one is moved inward.
      const margin = near.length > 1 ? 0.5 : wanted;
      return clamp(at + lean, margin, size[axis] - margin);
    }) as Point;
  });
  return leaning.map((place) => ({
    place,
    radius: Math.min(
      wanted,
      ...place.flatMap((at, axis) => [at, size[axis] - at]),
      ...leaning.filter((other) => other !== place).map((other) => apart(place, other) / 2),
    ),
  }));
}

/** Chase's food. On a small board the numbers are larger than their cells, to be legible. */
export const numbers: Art = {
  // The layers do the painting, since one badge's size depends on the others.
  items: { number: { paint() {}, crumbs: "#ffd97a" } },
  layers: { items: (scene) => badges(scene, false), cover: (scene) => badges(scene, true) },
};

/** The numbers that a mover is near, which stay in view above it, or else all the others. */
function badges(scene: Scene, areAbove: boolean): Layer {
  const { marks, world: { board, items, movers } } = scene;
  let shown: (Badge & { value: number })[] = [];
  return {
    update() {
      const wanted =
        Math.min(scene.look.screen ? Infinity : enlargement(scene) * 1.1, MOST_ENLARGED) / 2;
      const places = items.all.map(({ cell }) => scene.centre(cell));
      shown = layOutBadges(places, wanted, [board.width, board.height])
        .map((badge, index) => ({ ...badge, ...items.all[index] }))
        .filter(({ cell }) =>
          movers.some((mover) => board.distance(mover.cell, cell) <= 2) === areAbove
        );
      for (const { place, radius } of shown) marks.box(...place, radius);
    },
    paint(pen) {
      for (const { place, radius, value } of shown) {
        at(pen, ...place, scene.upright, radius * 2, () => paintBadge(pen, value, scene));
      }
    },
  };
}

function paintBadge(pen: Pen, value: number, { look }: Scene): void {
  const [ink, paper] = look.forced ? ["CanvasText", "Canvas"] : [INK, COLOURS[value - 1]];
  oval(pen, ink, 0, 0, 0.49);
  oval(pen, paper, 0, -0.01, 0.435);
  paintFigures(pen, String(value), 0.84, ink);
}
