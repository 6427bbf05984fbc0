import { turnOf } from "../../../core/pieces/turns.ts";
import { LIFE, POINTS } from "../../../core/twists/poison.ts";
import { CAPTIONS } from "../../text/captions.ts";
import type { Art } from "../art.ts";
import { caption } from "../effects/caption.ts";
import { dot, paintPicture, type Picture } from "../picture.ts";
import { at, clamp } from "../shapes.ts";

const WILTING_TURNS = 8;
/** Violet, since red would pass for an apple at a glance. */
const CAP = "#8b3fd6";
const TOADSTOOL: Picture = {
  parts: [
    ["#f6ecd2", "M-10 0H10L14 40H-14z"],
    [CAP, "M-42 6Q-40-40 0-40T42 6z"],
    ["#e4ff8a", dot(-20, -10, 7) + dot(2, -24, 7) + dot(21, -8, 7)],
  ],
  rim: ["#2a1046", 6],
};

/** A toadstool droops over its last turns. */
export const poison: Art = {
  items: {
    toadstool: {
      crumbs: CAP,
      isLively: ({ since }, { world }) => turnOf(world, since) >= LIFE - WILTING_TURNS,
      paint(pen, { since }, { world }) {
        const wilt = clamp(1 - (LIFE - turnOf(world, since)) / WILTING_TURNS);
        at(pen, 0, wilt * 0.12, wilt * 0.6, 1 - wilt * 0.35, () => paintPicture(pen, TOADSTOOL));
      },
    },
  },
  react(event, scene) {
    if (event.type !== "ate" || event.kind !== "toadstool") return;
    // A score stops at 0, so there it may have cost fewer points, or none. A twin's is its player's.
    const { score } = scene.world.players[event.player % scene.view.game.setup.players];
    return [caption(scene, event.cell, score > 0 ? `−${POINTS}` : CAPTIONS.poisoned)];
  },
};
