import { NONE } from "../../../core/base/grid.ts";
import type { Engine } from "../../../core/game/engine.ts";
import { placeOf } from "../../play/places.ts";
import { shapeOf } from "../../play/orientation.ts";

/** A name tag's size in cells, as the stylesheet has it. */
const WIDE = 3;
const TALL = 2;
/** The cells ahead of a snake that show its arrows. */
const AIM = 3;

type Place = [x: number, y: number];

/** For each snake, the top left cell of the nearest place for its tag that hides nothing. */
export function placeTags({ world }: Engine, turned: boolean): Place[] {
  const { board, items, players } = world;
  const [columns, rows] = shapeOf(board, turned);
  const busy = [...items.all.map(({ cell }) => cell), ...board.tiles.keys()];
  for (const { snake, steering } of players) {
    busy.push(...snake.cells());
    for (const way of steering.upcoming === NONE ? [0, 1, 2, 3] : [steering.upcoming]) {
      for (let n = 0, cell = snake.head; n < AIM && !board.stops(cell); n++) {
        busy.push(cell = board.next(cell, way));
      }
    }
  }
  const spotOf = ([x, y]: Place) => y * columns + x;
  const taken = new Set(busy.map((cell) => spotOf(placeOf(board, cell, turned))));
  const footprint = Array.from(
    { length: WIDE * TALL },
    (_, n) => spotOf([n % WIDE, Math.floor(n / WIDE)]),
  );
  const isClear = (place: Place) => !footprint.some((step) => taken.has(spotOf(place) + step));

  return players.map(({ snake }) => {
    const [headX, headY] = placeOf(board, snake.head, turned);
    const distance = ([x, y]: Place) =>
      Math.hypot(x + WIDE / 2 - headX - 0.5, y + TALL / 2 - headY - 0.5);
    const places: Place[] = [];
    for (let y = Math.max(0, headY - 6); y <= Math.min(rows - TALL, headY + 5); y++) {
      for (let x = Math.max(0, headX - 7); x <= Math.min(columns - WIDE, headX + 5); x++) {
        places.push([x, y]);
      }
    }
    const clear = places.filter(isClear);
    const place = (clear.length > 0 ? clear : places)
      .reduce((best, place) => distance(place) < distance(best) ? place : best);
    for (const step of footprint) taken.add(spotOf(place) + step);
    return place;
  });
}
