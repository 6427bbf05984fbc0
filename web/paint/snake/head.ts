import type { GameEvent } from "../../../core/state/journal.ts";
import type { Player } from "../../../core/state/player.ts";
import type { Skin } from "../look.ts";
import type { Scene } from "../scene.ts";
import { at, clamp, hump, type Pen, TURN } from "../shapes.ts";
import { paintStretch, RIM, SHADOW, SHADOW_DROP, taper } from "./body.ts";
import { HEAD_RADIUS, type Mood, paintFace, paintRim, paintSkull, TONGUE_LENGTH } from "./face.ts";
import type { Pose } from "./pose.ts";

const GULP_MS = 240;
/** In cells of fewer CSS pixels than this, a head is enlarged so that it can be found. */
const SMALLEST = 15;
/** How much further than a bare head a hat, a coil or a gesture may reach. */
const TRIMMINGS = 0.45;

/** A brief movement of a head: a shift in cells, a turn, and a share by which it is flattened. */
export interface Gesture {
  x?: number;
  y?: number;
  turn?: number;
  squash?: number;
}

export interface Head {
  /** `has` tells whether an event of that type has just happened to its snake. */
  update(has: (type: GameEvent["type"]) => boolean): void;
  /** Its shadow and outline, which go under the body. */
  paintRim(pen: Pen): void;
  paintFace(pen: Pen): void;
}

export function createHead(scene: Scene, player: Player, skin: Skin, pose: Pose): Head {
  const { marks, world } = scene;
  const { snake, index } = player;
  let ateAt: number | undefined;
  let places: ReturnType<Pose["headPlaces"]> = [];
  let mood: Mood;
  let size = 1;
  let squash = 0;

  function feel(gulp: number): Mood {
    if (player.crash) return { eyes: "dazed", gaze: 0, gape: 0, tongue: 0 };
    if (world.status === "won" || world.winner === index) {
      return { eyes: "shut", gaze: 0, gape: 0.8, tongue: 0 };
    }

    const [[x, y, angle]] = places;
    const distance = (cell: number) => world.board.distance(cell, snake.head);
    const [food = pose.ahead] = world.items.all.map(({ cell }) => cell).sort((a, b) =>
      distance(a) - distance(b)
    );
    const [foodX, foodY] = scene.centre(food);
    const foodAhead = world.items.at(pose.ahead);
    // Each snake blinks and flicks its tongue to a beat of its own.
    const beat = scene.idleTime && scene.idleTime / 330 + index * 2;
    return {
      eyes: Math.sin(beat * 0.53) > 0.996 ? "shut" : "open",
      // The eyes go to a turn at once, ahead of the head. Otherwise they follow the nearest food.
      gaze: pose.intent || Math.atan2(foodY - y, foodX - x) - angle,
      gape: clamp(foodAhead ? 0.35 + pose.progress : 1 - gulp * 2.5),
      tongue: foodAhead ? 0 : clamp(Math.sin(beat) * 6 - 5),
    };
  }

  /** Paints at each place that the head shows at, moved `drop` down the screen. */
  function draw(pen: Pen, paint: () => void, drop = 0): void {
    const { coiled } = pose;
    for (const [x, y, angle] of places) {
      at(
        pen,
        x - Math.sin(scene.upright) * drop,
        y + Math.cos(scene.upright) * drop,
        angle,
        1,
        () => {
          // The nose stays where it hit, and a coiled snake's head makes room for its tail.
          pen.translate(squash * 0.3 + coiled * 0.14, coiled * -0.16);
          pen.scale(size * (1 - squash), size * (1 + squash));
          paint();
        },
      );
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
    update(has) {
      if (has("ate")) ateAt = scene.now;
      const gulp = scene.motion(ateAt, GULP_MS);
      const usual = (snake.length === 1 ? 0.86 : 1) * clamp(SMALLEST / scene.cellSize, 1, 1.35);
      size = usual - pose.coiled * 0.24 + hump(gulp) * 0.2;
      const [gesture] = scene.arts.flatMap((art) => art.gesture?.(player, scene) ?? []);
      const { x: right = 0, y: down = 0, turn = 0 } = gesture ?? {};
      squash = gesture?.squash ?? 0;
      places = pose.headPlaces().map(([x, y, angle]) => [x + right, y + down, angle + turn]);
      mood = feel(gulp);

      const trimmings = skin.hat || pose.coiled || gesture ? TRIMMINGS : 0;
      const reach = (HEAD_RADIUS + SHADOW_DROP + trimmings + mood.tongue * TONGUE_LENGTH) * size;
      for (const [x, y] of places) marks.box(x, y, reach);
    },

    paintRim(pen) {
      if (!skin.flat) draw(pen, () => paintSkull(pen, SHADOW, RIM), SHADOW_DROP * size);
      draw(pen, () => paintRim(pen, skin, mood));
      const [[x, y, angle]] = places;
      if (pose.coiled) at(pen, x, y, angle, 1, () => paintCoil(pen, scene.upright - angle));
    },

    paintFace: (pen) => draw(pen, () => paintFace(pen, skin, mood)),
  };
}
