import type { Art } from "../art.ts";
import { paintRing } from "../effects/sparks.ts";
import { paintArrow } from "../layers/aim.ts";
import { angleOf, at, easeOut } from "../shapes.ts";

const CLOSE_IN_MS = 380;
const WIDEST = 2.6;
const TIGHTEST = 0.85;

/** After a flip a ring closes in on the new head, and stays with an arrow until the snake moves. */
export const flip: Art = {
  layers: {
    cover(scene) {
      const { marks, look, world: { players } } = scene;
      const flips = new Map<number, { moves: number; since: number }>();
      const radiusAt = (since: number) =>
        WIDEST + (TIGHTEST - WIDEST) * easeOut(scene.motion(since, CLOSE_IN_MS));
      return {
        update() {
          for (const event of scene.events) {
            if (event.type !== "reversed") continue;
            flips.set(event.player, { moves: players[event.player].moves, since: scene.now });
          }
          for (const [index, { moves, since }] of flips) {
            const player = players[index];
            if (player.moves !== moves || player.crash) flips.delete(index);
            else marks.around(player.snake.head, radiusAt(since) + 0.8);
          }
        },
        paint(pen) {
          for (const [index, { since }] of flips) {
            const { snake, steering } = players[index];
            const radius = radiusAt(since);
            at(pen, ...scene.centre(snake.head), angleOf(steering.upcoming), 1, () => {
              paintRing(pen, look.skins[index].rim, radius, 0.17);
              paintRing(pen, "#fff", radius, 0.09);
              at(pen, radius + 0.42, 0, 0, 1, () => paintArrow(pen, look.skins[index]));
            });
          }
        },
      };
    },
  },
};
