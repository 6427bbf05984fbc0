import { COLUMN_STEP, ROW_STEP } from "../../../core/base/grid.ts";
import type { Art } from "../art.ts";
import { burst } from "../effects/sparks.ts";
import { paintPicture, type Picture } from "../picture.ts";
import { clamp, easeOut } from "../shapes.ts";

const SLIDE_MS = 80;
const [WOOD, DARK] = ["#e9b568", "#4a2a0c"];
const CRATE: Picture = {
  parts: [[WOOD, "M-39-39H39V39H-39z"], ["#8a5520", "M-26-26H26V26H-26zL26 26M26-26L-26 26", 8]],
  rim: [DARK, 7],
};
const CORNERS = "M-38-16V-38H-16M16-38H38V-16M38 16V38H16M-16 38H-38V16M-10-10L10 10M10-10L-10 10";

export const crates: Art = {
  items: {
    crate: {
      reach: 1,
      directed: true,
      paint(pen, { course, since }, { world, look, view: { game, stepping } }) {
        if (course !== undefined && !look.calm && !stepping && game.status === "playing") {
          const toGo = 0.6 * (1 - easeOut(clamp((world.time + game.fraction - since) / SLIDE_MS)));
          pen.translate(-COLUMN_STEP[course] * toGo, -ROW_STEP[course] * toGo);
        }
        paintPicture(pen, CRATE);
      },
    },
  },
  tiles: {
    mark: {
      paint: (pen, _, { look }) =>
        paintPicture(
          pen,
          look.screen
            ? { parts: [[DARK, CORNERS, 11]] }
            : { parts: [["#ffe9b8", CORNERS, 8]], rim: [DARK, 4] },
        ),
    },
  },
  react(event, scene) {
    if (event.type !== "did" || !["smash", "unpack"].includes(event.kind)) return;
    return [burst(scene.centre(event.cell), [WOOD, DARK], 1.5, 450)];
  },
};
