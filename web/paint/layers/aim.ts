import { NONE } from "../../../core/base/grid.ts";
import type { Layer } from "../art.ts";
import type { Skin } from "../look.ts";
import type { Scene } from "../scene.ts";
import { angleOf, at, clamp, hump, line, type Pen } from "../shapes.ts";

const ARROWS = 3;
const PULSE_MS = 900;
const PULSES = 4;

/** Arrows on the ways that snakes will go, or can. */
export function aim(scene: Scene): Layer {
  const { marks, look, last, world: { board, items, players } } = scene;
  const arrows = new Map<number, (pen: Pen) => void>();
  const shownAt = scene.now;

  return {
    update() {
      const { aiming, nudge, game } = scene.view;
      arrows.clear();
      for (const { index, snake, out, steering: { upcoming } } of players) {
        const isNudged = index === nudge?.player && scene.passed(last.nudged, PULSE_MS) < 1;
        if (out || !(aiming || isNudged)) continue;
        const invites = upcoming === NONE || isNudged;
        const pulses = invites
          ? scene.motion(last.nudged ?? shownAt, PULSE_MS * PULSES) * PULSES
          : 0;
        for (const heading of invites ? [0, 1, 2, 3] : [upcoming]) {
          let cell = snake.head;
          for (let step = 0; step < ARROWS; step++) {
            cell = board.next(cell, heading);
            if (board.stops(cell) || board.occupancy.has(cell) || items.at(cell)) break;
            // A swell runs outward, and the last leaves every arrow at rest.
            const swell = hump(clamp(pulses % 1 * 1.6 - step * 0.3));
            const skin = look.skins[index % game.setup.players];
            const size = 1 - step * 0.2 + swell * 0.3;
            arrows.set(
              cell,
              (pen) => at(pen, 0.5, 0.5, angleOf(heading), size, () => paintArrow(pen, skin)),
            );
            marks.cell(cell);
            // A tile may send the snake another way.
            if (board.tiles.has(cell)) break;
          }
        }
      }
    },

    paint(pen, eachCell) {
      if (arrows.size > 0) eachCell((cell) => arrows.get(cell)?.(pen));
    },
  };
}

/** A chevron that points right, round the origin. */
export function paintArrow(pen: Pen, { rim, body }: Skin): void {
  const points = [-0.1, -0.21, 0.12, 0, -0.1, 0.21];
  line(pen, rim, 0.24, ...points);
  line(pen, body, 0.14, ...points);
}
