import type { Mover } from "../../../core/state/mover.ts";
import { type Layer, type Sprite, spriteOf } from "../art.ts";
import { enlargement } from "../effects/sparks.ts";
import type { Scene } from "../scene.ts";
import { at, clamp, easeOut, type Point } from "../shapes.ts";
import { STAND_IN } from "./pieces.ts";

/** A mover hops into its new cell this quickly, so that it is never seen where it is not. */
const HOP_MS = 130;
/** Nothing moves on the instant of a catch, so the picture shows a pounce that ends this near. */
const POUNCE = 0.95;

export function movers(scene: Scene): Layer {
  const spriteFor = ({ kind }: Mover): Sprite<Mover> =>
    spriteOf(scene, "movers", kind.name) ?? STAND_IN;
  return {
    update() {
      for (const mover of scene.world.movers) {
        // In small cells a mover is drawn larger, so that it can be told from a food.
        const reach = (spriteFor(mover).reach ?? 0.5) * enlargement(scene);
        scene.marks.box(...placeOf(mover, scene), reach);
      }
    },
    paint(pen) {
      for (const mover of scene.world.movers) {
        const sprite = spriteFor(mover);
        const angle = sprite.directed ? 0 : scene.upright;
        at(pen, ...placeOf(mover, scene), angle, 1, () => sprite.paint(pen, mover, scene));
      }
    },
  };
}

function placeOf({ cell, from, kind, timer }: Mover, scene: Scene): Point {
  const { world: { board, players, time }, view: { game, stepping } } = scene;
  const prey = players.find(({ crash, out, snake }) =>
    !out && crash?.cause === kind.name && board.distance(cell, snake.head) <= 2
  );
  if (prey) {
    return between(
      scene,
      prey.snake.head,
      cell,
      POUNCE / (board.distance(cell, prey.snake.head) || 1),
    );
  }
  const hops = !stepping && game.status === "playing" && board.distance(from, cell) === 1;
  const hopped = hops ? clamp((time + game.fraction - timer.since) / HOP_MS) : 1;
  return between(scene, from, cell, easeOut(hopped));
}

/** The point `share` of the way from the middle of one cell to the middle of another. */
export function between(scene: Scene, from: number, to: number, share: number): Point {
  const [[x, y], [toX, toY]] = [scene.centre(from), scene.centre(to)];
  return [x + (toX - x) * share, y + (toY - y) * share];
}
