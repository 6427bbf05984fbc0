import type { Art } from "../art.ts";
import { paintPicture, type Picture } from "../picture.ts";
import { at, clamp, easeOut } from "../shapes.ts";

const HEART: Picture = {
  parts: [["#ff6f9c", "M0 32C-62-8-22-52 0-18 22-52 62-8 0 32"]],
  rim: ["#7a1238", 5],
};

/** A heart floats up where any other game would have ended. */
export const peaceful: Art = {
  react(event, scene) {
    if (event.type !== "did" || event.kind !== "wait") return;
    return [{
      place: scene.centre(event.cell),
      reach: 1.9,
      ms: 800,
      stillAt: 0.4,
      paint(pen, age) {
        pen.globalAlpha = clamp((1 - age) * 4);
        const risen = easeOut(age);
        at(pen, 0.4, -0.2 - risen, 0.2, 0.5 + risen / 2, () => paintPicture(pen, HEART));
      },
    }];
  },
};
