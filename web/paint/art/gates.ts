import type { Tile } from "../../../core/state/board.ts";
import { BEAT, turnsOpen } from "../../../core/twists/gates.ts";
import type { Art, Sprite } from "../art.ts";
import { paintPicture, type Picture } from "../picture.ts";
import { clamp, line, TURN } from "../shapes.ts";

/** The last turns of an open gate, for which it shows red. */
const WARNING = 5;
const RIM = "#43250c";

const FENCE: Picture = {
  parts: [["#b9772f", "M-39-14H39M-39 18H39", 11], ["#f0c078", "M-25-33V35M25-33V35", 17]],
  rim: [RIM, 5],
};

/** Painted as if its hedge ran across. It is repainted always, as its clock runs down. */
const sprite = (paint: Sprite<Tile>["paint"]): Sprite<Tile> => ({
  directed: true,
  isLively: () => true,
  paint(pen, tile, scene) {
    const { width, height } = scene.world.board;
    if (width > height) pen.rotate(-TURN / 4);
    paint(pen, tile, scene);
  },
});

/** An open gate is a green sill that runs down and turns red. A shut one glows before it opens. */
export const gates: Art = {
  tiles: {
    gate: sprite((pen, { value }, { world, look }) => {
      if (turnsOpen(world, 1 - value) <= WARNING && !look.screen) {
        pen.fillStyle = "#3ddc6f";
        pen.fillRect(-0.5, -0.46, 1, 0.92);
      }
      paintPicture(pen, FENCE);
    }),
    gateway: sprite((pen, { value }, { world, look }) => {
      const left = turnsOpen(world, value);
      const half = 0.32 * clamp(left / BEAT);
      if (left <= WARNING) {
        // The posts come up through the ground.
        pen.fillStyle = "#ff5a4770";
        if (!look.screen) pen.fillRect(-0.5, -0.46, 1, 0.92);
        const rise = 0.3 * (1 - clamp(left / WARNING));
        for (const x of [-0.25, 0.25]) {
          line(pen, RIM, 0.24, x, -rise, x, rise + 0.01);
          line(pen, "#ff5a47", 0.14, x, -rise, x, rise + 0.01);
        }
        return;
      }
      line(pen, look.screen ? RIM : "#0f5a2a", 0.24, -half, 0, half, 0);
      line(pen, "#5cf08a", 0.14, -half, 0, half, 0);
    }),
  },
};
