import { NONE } from "../../../core/base/grid.ts";
import type { Layer } from "../art.ts";
import type { Scene } from "../scene.ts";
import { angleOf, at, line } from "../shapes.ts";

const FLASH_MS = 600;
const ALARM = "#f0281c";

/** Lights up a wall: briefly if a snake was steered into it, and for good if one crashed there. */
export function walls(scene: Scene): Layer {
  const { marks, look, world: { board, players } } = scene;
  let lit: [cell: number, heading: number, strength: number][] = [];
  return {
    update() {
      const { nudge } = scene.view;
      const flash = 1 - scene.passed(scene.last.nudged, FLASH_MS) ** 2;
      lit = [];
      for (const { index, snake: { head }, steering, crash, out } of players) {
        const heading = crash
          ? steering.heading
          : flash && index === nudge?.player
          ? nudge.heading
          : NONE;
        if (out || heading === NONE || board.next(head, heading) !== NONE) continue;
        if (crash && crash.cause !== "wall") continue;
        lit.push([head, heading, crash ? 1 : flash]);
        marks.around(head, 1.4);
      }
    },
    paint(pen) {
      for (const [cell, heading, strength] of lit) {
        at(pen, ...scene.centre(cell), angleOf(heading), 1, () => {
          pen.globalAlpha = strength;
          line(pen, look.forced ? look.ink : ALARM, 0.26, 0.5, -1.2, 0.5, 1.2);
        });
      }
    },
  };
}
