import type { Tile } from "../../../core/state/board.ts";
import { BEAT, turnsOpen } from "../../../core/twists/gates.ts";
import type { Art, Sprite } from "../art.ts";
import type { Look } from "../look.ts";
import { paintPicture, type Picture } from "../picture.ts";
import { clamp, line, type Pen, TURN } from "../shapes.ts";

/** The last turns of an open gate, for which it shows red. */
const WARNING = 5;
const [RIM, SAND] = ["#43250c", "#f7e7b4"];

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

/** A path runs through an open gate, whose leaves swing to as its time runs out. */
export const gates: Art = {
  tiles: {
    gate: sprite((pen, { value }, { world, look }) => {
      if (turnsOpen(world, 1 - value) <= WARNING) paintPath(pen, look, SAND);
      paintPicture(pen, FENCE);
    }),
    gateway: sprite((pen, { cell, kind, value }, { world, look }) => {
      const { board } = world;
      const left = turnsOpen(world, value);
      const isClosing = left <= WARNING;
      paintPath(pen, look, isClosing ? "#ff8a70" : SAND);
      const swing = (1 - clamp(left / BEAT)) ** 2 * 1.2;
      for (const side of [-1, 1]) {
        // Each leaf hangs on the hedge, so a wide gate has none in its middle.
        const way = (board.width > board.height ? 1 : 2) - side;
        if (board.tiles.get(board.neighbour(cell, way))?.kind === kind) continue;
        const leaf = [
          side * 0.4,
          0.3,
          side * (0.4 - Math.sin(swing) * 0.7),
          0.3 - Math.cos(swing) * 0.7,
        ];
        line(pen, RIM, 0.19, ...leaf);
        line(pen, isClosing ? "#e02818" : "#f0c078", 0.1, ...leaf);
      }
    }),
  },
};

function paintPath(pen: Pen, { screen, dark }: Look, colour: string): void {
  pen.fillStyle = colour + (dark ? "70" : "");
  if (!screen) pen.fillRect(-0.5, -0.5, 1, 1);
}
