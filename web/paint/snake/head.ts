import type { Player } from "../../../core/state/player.ts";
import type { Skin } from "../look.ts";
import type { Scene } from "../scene.ts";
import { at, clamp, type Pen, TURN } from "../shapes.ts";
import { paintAfresh } from "../stamp.ts";
import { paintStretch, RIM, SHADOW, SHADOW_DROP, taper } from "./body.ts";
import {
  AT_EASE,
  HEAD_RADIUS,
  type Mood,
  paintFace,
  paintPupils,
  paintRim,
  paintSkull,
  TONGUE_LENGTH,
} from "./face.ts";
import type { Pose } from "./pose.ts";

/** In cells of fewer CSS pixels than this, a head is enlarged so that it can be found. */
const SMALLEST = 15;
/** How much further than a bare head a hat, a coil or a squash may reach. */
const TRIMMINGS = 0.45;

/** What a head does on one frame, where that is not to sit still and look ahead. */
export interface Gesture extends Partial<Mood> {
  /** A shift in cells, and a turn. */
  x?: number;
  y?: number;
  turn?: number;
  /** The shares by which it swells, and is flattened from the front. */
  swell?: number;
  squash?: number;
}

/** What a gesture has to go on. */
export interface Actor {
  readonly player: Player;
  readonly pose: Pose;
  ateAt?: number;
}

export interface Head {
  update(hasJustEaten: boolean): void;
  /** Its shadow and outline, which go under the body. */
  paintRim(pen: Pen): void;
  paintFace(pen: Pen): void;
}

const paintShadow = (pen: Pen) => paintSkull(pen, SHADOW, RIM);

export function createHead(scene: Scene, player: Player, skin: Skin, pose: Pose): Head {
  const actor: Actor = { player, pose };
  let places: ReturnType<Pose["headPlaces"]> = [];
  let act: Mood & Gesture;
  let size: number;
  /** From its middle, with the tongue in. */
  let reach: number;

  /**
   * Paints at each place that the head shows at, moved `drop` down the screen. A part with a name
   * always looks the same, so it is stamped while the head keeps its shape.
   */
  function draw(pen: Pen, paint: (pen: Pen) => void, name?: string, drop = 0): void {
    const { coiled } = pose;
    const { squash = 0, swell } = act;
    const stamp = name && !squash && !swell && !coiled ? scene.stamp : paintAfresh;
    const paintShaped = (pen: Pen) => {
      // The nose stays where it hit, and a coiled snake's head makes room for its tail.
      pen.translate(squash * 0.3 + coiled * 0.14, coiled * -0.16);
      pen.scale(size * (1 - squash), size * (1 + squash));
      paint(pen);
    };
    const [right, down] = [-Math.sin(scene.upright) * drop, Math.cos(scene.upright) * drop];
    for (const [x, y, angle] of places) {
      at(pen, x + right, y + down, angle, 1, () => {
        stamp(pen, `${name} ${player.index} ${size}`, reach, paintShaped);
      });
    }
  }

  function paintCoil(pen: Pen, upright: number): void {
    pen.translate(-0.5, -0.5);
    paintStretch(pen, skin, {
      from: 0,
      to: 1,
      rib(t) {
        const angle = 4.9 - (1 - t) * 4.35 * pose.coiled;
        const [x, y] = [0.48 + Math.cos(angle) * 0.28, 0.58 + Math.sin(angle) * 0.25];
        return [x, y, angle + TURN / 4, 0.18 * taper(t * 2, 1.5)];
      },
      upright,
      serial: 0,
    });
  }

  return {
    update(hasJustEaten) {
      if (hasJustEaten) actor.ateAt = scene.now;
      // The eyes go to a turn at once, ahead of the head.
      act = { ...AT_EASE, gaze: pose.intent };
      for (const art of scene.arts) Object.assign(act, art.gesture?.(actor, scene));
      const { x: right = 0, y: down = 0, turn = 0, swell = 0, squash, tongue } = act;
      const usual = (player.snake.length === 1 ? 0.86 : 1) *
        clamp(SMALLEST / scene.cellSize, 1, 1.35);
      size = usual - pose.coiled * 0.24 + swell;
      places = pose.headPlaces().map(([x, y, angle]) => [x + right, y + down, angle + turn]);

      const trimmings = skin.hat || pose.coiled || squash ? TRIMMINGS : 0;
      reach = (HEAD_RADIUS + trimmings) * size;
      const around = reach + (SHADOW_DROP + tongue * TONGUE_LENGTH) * size;
      for (const [x, y] of places) scene.marks.box(x, y, around);
    },

    paintRim(pen) {
      if (!skin.flat) draw(pen, paintShadow, "shadow", SHADOW_DROP * size);
      draw(pen, (pen) => paintRim(pen, skin, act), act.tongue ? undefined : "rim");
      const [[x, y, angle]] = places;
      if (pose.coiled) at(pen, x, y, angle, 1, () => paintCoil(pen, scene.upright - angle));
    },

    paintFace(pen) {
      draw(pen, (pen) => paintFace(pen, skin, act), act.gape ? undefined : `face ${act.eyes}`);
      draw(pen, (pen) => paintPupils(pen, skin, act));
    },
  };
}
