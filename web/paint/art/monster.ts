import type { Mover } from "../../../core/state/mover.ts";
import type { Art } from "../art.ts";
import { burst, enlargement, ripple } from "../effects/sparks.ts";

import { paintPicture, type Picture } from "../picture.ts";
import type { Scene } from "../scene.ts";
import { at, clamp, hump, line, oval, type Pen, type Point, TURN } from "../shapes.ts";

const DARK = "#2a0b4d";
/** From calm to furious. */
const FURS = ["#9a4df0", "#b040dd", "#cb32b4", "#e22b7d"];
/** It starts to get angry at this many moves from the head, and is furious at this many. */
const [FAR, NEAR] = [10, 2];
const CHOMP_MS = 420;
const GLOAT_MS = 1800;
const SIZE = 1.15;

const body = (fur: string): Picture => ({
  rim: [DARK, 5],
  parts: [
    ["#fff0c9", "M-32-20Q-44-36-35-50Q-28-36-14-33zM32-20Q44-36 35-50Q28-36 14-33z"],
    [fur, "M-42 4C-42-50 42-50 42 4V34Q35 48 26 37Q14 50 0 38Q-14 50-26 37Q-35 48-42 34z"],
  ],
});
const BODIES = FURS.map(body);

/** Chase's monster. It watches the head, reddens as it closes in, chomps at the tail and gloats. */
export const monster: Art = {
  movers: { monster: { reach: 1.05 * SIZE, paint: paintMonster } },
  react(event, scene) {
    if (event.type !== "touched") return;
    const place = scene.centre(event.cell);
    return [
      ripple(place, "#fff", 1.5, 320),
      burst(place, [scene.look.skins[0].body, "#fff"], 1.6, 380),
    ];
  },
};

function paintMonster(pen: Pen, { cell }: Mover, scene: Scene): void {
  const { last, idleTime, world: { board, status, players: [{ snake, crash }] } } = scene;
  const isBeaten = status === "won";
  const anger = isBeaten ? 0 : clamp((FAR - board.distance(cell, snake.head)) / (FAR - NEAR));
  const isChomping = !crash && scene.passed(last.touched, CHOMP_MS) < 1;
  const chomp = hump(scene.motion(last.touched, CHOMP_MS));
  const laugh = Math.abs(Math.sin(scene.motion(last.crashed, GLOAT_MS) * TURN * 3));
  const [[x, y], [headX, headY]] = [scene.centre(cell), scene.centre(snake.head)];
  const gaze = Math.atan2(headY - y, headX - x) - scene.upright;

  const sway = Math.sin(idleTime / 170) * 0.07 + Math.sin(idleTime / 28) * 0.05 * anger ** 3;
  const usual = SIZE * enlargement(scene);
  const size = usual * (1 + Math.max(chomp * 0.18, laugh * 0.1));
  // It is larger than its cell, so beside an edge it stands a little further in.
  const inward = (place: number, side: number) => clamp(place, usual / 2, side - usual / 2) - place;
  const [right, down] = [inward(x, board.width), inward(y, board.height)];
  pen.translate(...(scene.view.turned ? [-down, right] : [right, down]) as Point);
  const { glyphs } = scene.look;
  if (glyphs) return at(pen, 0, -laugh * 0.15, 0, enlargement(scene), () => glyphs.monster(pen));
  at(pen, 0, -laugh * 0.15, crash ? -0.1 : sway, size, () => {
    paintPicture(pen, BODIES[Math.round(anger * (FURS.length - 1))]);
    const gape = crash ? 1 - laugh * 0.4 : isChomping ? 1 - chomp : anger * 0.8;
    if (isBeaten) line(pen, DARK, 0.06, -0.14, 0.26, -0.06, 0.2, 0.06, 0.2, 0.14, 0.26);
    else paintMouth(pen, gape);
    for (const side of [-1, 1]) {
      if (crash || isChomping) {
        line(pen, DARK, 0.07, side * 0.28, -0.18, side * 0.1, -0.1, side * 0.28, -0.03);
        continue;
      }
      oval(pen, "#fff", side * 0.17, -0.09, 0.145);
      oval(
        pen,
        DARK,
        side * 0.17 + Math.cos(gaze) * 0.06,
        -0.09 + Math.sin(gaze) * 0.06,
        0.08 - anger * 0.02,
      );
      const frown = isBeaten ? -0.08 : anger * 0.12;
      line(pen, DARK, 0.07, side * 0.3, -0.24 - frown * 0.2, side * 0.06, -0.25 + frown);
    }
  });
}

function paintMouth(pen: Pen, gape: number): void {
  const width = 0.18 + gape * 0.1;
  pen.fillStyle = DARK;
  pen.beginPath();
  pen.ellipse(0, 0.11, width, 0.07 + gape * 0.16, 0, 0, TURN / 2);
  pen.fill();
  if (gape > 0.5) oval(pen, "#ff7d9c", 0, 0.1 + gape * 0.18, 0.1, 0.04);
  paintPicture(pen, { parts: [["#fff", "M-17 11h12l-6 12zM17 11H5l6 12z"]] });
}
