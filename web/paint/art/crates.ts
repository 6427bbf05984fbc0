import { COLUMN_STEP, ROW_STEP } from "../../../core/base/grid.ts";
import { CAPTIONS } from "../../text/captions.ts";
import type { Art } from "../art.ts";
import { caption } from "../effects/caption.ts";
import { burst } from "../effects/sparks.ts";
import { paintPicture, type Picture } from "../picture.ts";
import { clamp, easeOut, oval } from "../shapes.ts";

const SLIDE_MS = 80;
const [WOOD, DARK] = ["#e9b568", "#4a2a0c"];
const CRATE: Picture = {
  parts: [[WOOD, "M-39-39H39V39H-39z"], ["#8a5520", "M-36-13H36M-36 13H36M-24-36V36M24-36V36", 6]],
  rim: [DARK, 7],
};
const PAD = "M-41-41H41V41H-41z";

export const crates: Art = {
  items: {
    crate: {
      reach: 1,
      directed: true,
      paint(pen, { course, since }, { world, look, stamp, view: { game, stepping } }) {
        if (course !== undefined && !look.calm && !stepping && game.status === "playing") {
          const toGo = 0.6 * (1 - easeOut(clamp((world.time + game.fraction - since) / SLIDE_MS)));
          pen.translate(-COLUMN_STEP[course] * toGo, -ROW_STEP[course] * toGo);
        }
        stamp(pen, "crate", 0.5, (pen) => paintPicture(pen, CRATE));
      },
    },
  },
  tiles: {
    // A bright pad the size of a crate, with a hint of the food that it will give.
    mark: {
      paint(pen, _, { look }) {
        paintPicture(pen, { parts: [["#fff8dc", PAD]], rim: [look.screen ? DARK : "#e08a00", 8] });
        if (look.screen) return oval(pen, DARK, 0, 0, 0.2);
        pen.globalAlpha = 0.45;
        pen.scale(0.7, 0.7);
        paintPicture(pen, look.food);
      },
    },
  },
  react(event, scene) {
    if (event.type !== "did" || !["smash", "unpack"].includes(event.kind)) return;
    const splinters = burst(scene.centre(event.cell), [WOOD, DARK], 1.5, 450);
    if (event.kind === "unpack") return [splinters];
    const { level, speed } = scene.view.game.setup;
    const advice = level && speed === "step" ? CAPTIONS.smashedInPuzzle : CAPTIONS.smashed;
    return [splinters, caption(scene, event.cell, advice)];
  },
};
