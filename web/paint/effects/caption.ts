import { COLUMN_STEP, ROW_STEP } from "../../../core/base/grid.ts";
import type { Effect } from "../art.ts";
import { paintFigures } from "../lettering.ts";
import type { Scene } from "../scene.ts";
import { clamp, easeOut, type Point } from "../shapes.ts";
import { enlargement } from "./sparks.ts";

const DARK = "#3b2a12";
/** The width of a letter, as a share of its size. */
const LETTER = 0.5;
/** Above, below, left and right on the screen, as the headings of a board that is not turned. */
const SIDES = [0, 2, 3, 1];

/**
 * Figures or words beside a cell, wholly in view. They take the first side that is clear of every
 * head and the way before it, and fade while a head passes under them.
 */
export function caption(scene: Scene, cell: number, text: string): Effect {
  const { world: { board, players }, view: { turned }, look } = scene;
  const isWords = text.length > 3;
  const span = (text.length + 1) * LETTER;
  const size = Math.min(
    enlargement(scene) * (isWords && !look.screen ? 0.7 : 0.95),
    (turned ? board.height : board.width) / span,
  );
  const half = [size * span / 2, size * 0.7];
  const [rx, ry] = turned ? half.reverse() : half;
  const covers = ([x, y]: Point, moves: number) =>
    players.some(({ snake, steering: { heading } }) => {
      const [headX, headY] = scene.centre(snake.head);
      return Math.abs(headX + (COLUMN_STEP[heading] ?? 0) * moves - x) < rx + 0.5 &&
        Math.abs(headY + (ROW_STEP[heading] ?? 0) * moves - y) < ry + 0.5;
    });
  const [x, y] = scene.centre(cell);
  const places = SIDES.map((side): Point => {
    const way = (side + (turned ? 3 : 0)) % 4;
    return [
      clamp(x + COLUMN_STEP[way] * (rx + 0.7), rx, board.width - rx),
      clamp(y + ROW_STEP[way] * (ry + 0.7), ry, board.height - ry),
    ];
  });
  const place = places.find((place) => !covers(place, 0) && !covers(place, 1)) ?? places[0];
  // Hollow letters are lost on a screen of coarse dots.
  const [ink, rim] = look.screen ? [DARK, "#fff"] : ["#fff", DARK];
  return {
    place,
    reach: Math.max(rx, ry) + size / 2,
    ms: isWords ? 1800 : 800,
    stillAt: 0.5,
    paint(pen, age) {
      pen.globalAlpha = clamp((1 - age) * 4) * (covers(place, 0) ? 0.3 : 1);
      pen.translate(0, size * (0.15 - 0.3 * easeOut(age)));
      paintFigures(pen, text, size, ink, rim);
    },
  };
}
