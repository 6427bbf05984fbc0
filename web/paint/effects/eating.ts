import { type Art, type Effect, spriteOf } from "../art.ts";
import { paintFigures } from "../lettering.ts";
import type { Scene } from "../scene.ts";
import { clamp, easeOut, hump, type Point } from "../shapes.ts";
import { burst, enlargement, ripple } from "./sparks.ts";

/** What is eaten pops, and says what it was worth if that is more than one. */
export const eating: Art = {
  react(event, scene) {
    if (event.type === "vanished") {
      return [burst(scene.centre(event.cell), [scene.look.mist], 0.8, 320)];
    }
    if (event.type !== "ate") return;
    const place = scene.centre(event.cell);
    const crumbs = spriteOf(scene, "items", event.kind)?.crumbs ?? scene.look.food.parts[0][0];
    const pop = [
      ripple(place, "#fff", 1.15, 260),
      burst(place, [crumbs, crumbs, "#fff3c4"], 1.4, 420),
    ];
    return event.value > 1 ? [...pop, caption(scene, event.cell, `+${event.value}`)] : pop;
  },
};

/** A few figures that rise from a cell. Near an edge they start further in, to stay in view. */
export function caption(scene: Scene, cell: number, text: string): Effect {
  const { width, height } = scene.world.board;
  const size = enlargement(scene) * 0.95;
  const [x, y] = scene.centre(cell);
  const [side, top] = [size * 0.8, size * 2];
  const place: Point = scene.view.turned
    ? [clamp(x, top, width), clamp(y, side, height - side)]
    : [clamp(x, side, width - side), clamp(y, top, height)];
  return {
    place,
    reach: size * 2.2,
    ms: 800,
    stillAt: 0.5,
    paint(pen, age) {
      pen.globalAlpha = clamp((1 - age) * 4);
      pen.translate(0, -size * (0.5 + easeOut(age)));
      paintFigures(pen, text, size * (1 + hump(clamp(age * 4)) * 0.25), "#fff", "#3b2a12");
    },
  };
}
