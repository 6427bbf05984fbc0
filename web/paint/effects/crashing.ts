import { COLUMN_STEP, NONE, ROW_STEP } from "../../../core/base/grid.ts";
import type { Player } from "../../../core/state/player.ts";
import type { Art, Layer } from "../art.ts";
import type { Scene } from "../scene.ts";
import { angleOf, at, easeOut, hump, type Pen, type Point, TURN } from "../shapes.ts";
import { burst, paintStar, ripple } from "./sparks.ts";

const SHAKE_MS = 340;
/** The board's sway through a shake, in CSS pixels. */
const SHAKE = [0, 6, -5, 3, -2, 1, 0];
const IMPACT_MS = 260;
const DIZZY_MS = 1400;
const YELLOW = "#ffe14d";

/** A crash shakes the board and leaves the snake seeing stars. One that is out goes up in bits. */
export const crashing: Art = {
  layers: { effects: wrecks },
  react(event, scene) {
    if (event.type === "crashed" && !scene.world.players[event.player].out) {
      const place = impactOf(scene.world.players[event.player], scene);
      return [ripple(place, "#fff", 1.9, 380), burst(place, [YELLOW, "#fff"], 1.9, 480)];
    }
    if (event.type !== "left") return;
    const { body, marks } = scene.look.skins[event.player];
    return event.cells.map((cell, index, { length }) => ({
      ...burst(scene.centre(cell), [body, body, marks], index ? 0.7 : 1.7, 480),
      delay: index / length * 160,
    }));
  },
};

/** The middle of the side that a snake hit with. */
function impactOf({ snake, steering: { heading } }: Player, scene: Scene): Point {
  const [x, y] = scene.centre(snake.head);
  return heading === NONE
    ? [x, y]
    : [x + COLUMN_STEP[heading] * 0.55, y + ROW_STEP[heading] * 0.55];
}

/** What stays on the board after a crash, so that a player can see what happened. */
function wrecks(scene: Scene): Layer {
  const { marks, last, world: { players, movers } } = scene;
  const wrecked = () => players.filter(({ crash, out }) => crash && !out);
  return {
    update() {
      for (const event of scene.events) {
        if (event.type === "crashed") shake(scene, players[event.player]);
      }
      for (const { snake } of wrecked()) marks.around(snake.head, 1.4);
    },
    paint(pen) {
      for (const player of wrecked()) {
        const hit = scene.motion(last.crashed, IMPACT_MS);
        const size = 0.24 * (easeOut(hit) + hump(hit) * 0.9);
        // A mover that has caught a snake shows well enough what happened.
        if (!movers.some(({ kind }) => kind.name === player.crash!.cause)) {
          at(
            pen,
            ...impactOf(player, scene),
            0.2,
            size,
            () => paintStar(pen, YELLOW, 8, "#c21f14"),
          );
        }
        const spin = easeOut(scene.motion(last.crashed, DIZZY_MS)) * TURN * 2;
        const facing = angleOf(player.steering.heading);
        at(pen, ...scene.centre(player.snake.head), facing + spin, 1, () => paintDizziness(pen));
      }
    },
  };
}

/** Stars round a head that faces right. They come to rest clear of its nose and its neck. */
function paintDizziness(pen: Pen): void {
  for (const [angle, size] of [[1.35, 0.13], [2.2, 0.17], [-2.2, 0.13], [-1.35, 0.17]]) {
    const [x, y] = [Math.cos(angle) * 0.8, Math.sin(angle) * 0.8];
    at(pen, x, y, angle, size, () => paintStar(pen, YELLOW, 5, "#7a4a00"));
  }
}

/** Moves the whole canvas, which costs no painting, along the way that the snake was going. */
function shake({ canvas, look, view, world }: Scene, { steering }: Player): void {
  if (look.calm) return;
  const isSideways = (steering.heading % 2 === 1) !== !!view.turned;
  const force = world.status === "playing" ? 0.4 : 1;
  const translate = SHAKE.map((sway) => `${isSideways ? "" : "0 "}${sway * force}px`);
  canvas?.animate({ translate }, SHAKE_MS);
}
