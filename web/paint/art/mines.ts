import { NEVER } from "../../../core/blueprint/pieces.ts";
import { turnOf } from "../../../core/pieces/turns.ts";
import { BLAST, isInBlast, minesOn } from "../../../core/twists/mines.ts";
import type { Art, Layer } from "../art.ts";
import { caption } from "../effects/caption.ts";
import { burst, paintStar, ripple } from "../effects/sparks.ts";
import { paintFigures } from "../lettering.ts";
import { paintPatch } from "../patch.ts";
import { dot, paintPicture, type Picture } from "../picture.ts";
import type { Scene } from "../scene.ts";
import { at, line, oval } from "../shapes.ts";

/** The last turns of a fuse, for which the flames stand tall. */
const WARNING = 4;
const IRON = "#272b3a";
const FIRE = ["#ffe14d", "#ff7a1f", "#f0281c"];
const FLAME = "M2-40Q6-18 20-6Q38 32 0 36Q-34 32-23-8L-12 2Q-16-22 2-40";
const UNLIT: Picture = {
  parts: [["#c98a45", "M14-22L33-39", 11], [IRON, dot(0, 4, 38)], ["#fff6", dot(-13, -9, 9)]],
  rim: ["#d5dae6", 3],
};

/** A bomb with its fuse in figures, amid flames on each cell that its blast will cover. */
export const mines: Art = {
  tiles: {
    mine: {
      reach: 0.66,
      paint(pen, { value }, { idleTime, look, world }) {
        if (value === NEVER) return paintPicture(pen, UNLIT);
        const left = String(Math.max(0, value - turnOf(world)));
        if (look.screen) return paintFigures(pen, left, 1.1, IRON);
        oval(pen, FIRE[1], 0, 0, 0.54);
        line(pen, "#c98a45", 0.12, 0.2, -0.3, 0.38, -0.48);
        oval(pen, IRON, 0, 0, 0.47);
        at(pen, 0.42, -0.5, idleTime / 90, 0.17, () => paintStar(pen, FIRE[0], 6, FIRE[2]));
        paintFigures(pen, left, 0.66, "#fff");
      },
    },
  },
  layers: { route: zones },
  react(event, scene) {
    const explode = (cell: number) => [
      ripple(scene.centre(cell), FIRE[0], BLAST + 0.6, 420),
      ...[1.2, BLAST + 0.6].map((radius) => burst(scene.centre(cell), FIRE, radius, 520)),
    ];
    if (event.type === "did" && event.kind === "blast") return explode(event.cell);
    if (event.type === "did" && event.kind === "daring") return [caption(scene, event.cell, "+2")];
    // A crash that ends the game leaves the mine where it was.
    if (event.type !== "crashed" || event.cause !== "blast") return;
    const { world } = scene;
    return minesOn(world.board).flatMap(({ cell, value }) =>
      value <= turnOf(world) ? explode(cell) : []
    );
  },
};

function zones(scene: Scene): Layer {
  const { look, marks, world } = scene;
  const { board } = world;
  /** For each cell in a blast, whether one is about to go off there. */
  const zone = new Map<number, boolean>();
  return {
    update() {
      zone.clear();
      for (const { cell: mine, value } of minesOn(board)) {
        if (value === NEVER) continue;
        const [row, column] = board.pair(mine);
        for (let down = -BLAST; down <= BLAST; down++) {
          for (let right = -BLAST; right <= BLAST; right++) {
            const cell = board.at(row + down, column + right);
            if (!isInBlast(board, mine, cell)) continue;
            zone.set(cell, zone.get(cell) || value - turnOf(world) <= WARNING);
            marks.around(cell, 0.6);
          }
        }
      }
    },
    paint: (pen, eachCell) =>
      eachCell((cell) => {
        if (!zone.has(cell) || board.solid.has(cell)) return;
        const isHot = zone.get(cell);
        const isPlain = look.screen || look.forced;
        const bare = [0, 1, 2, 3].map((way) => +!zone.has(board.neighbour(cell, way)));
        pen.translate(0.5, 0.5);
        if (!isPlain) paintPatch(pen, isHot ? "#d9261cd0" : "#ffa53c70", bare, 0.5, 0.04);
        const colour = isPlain ? look.ink : FIRE[isHot ? 0 : 1];
        at(pen, 0, 0, scene.upright, isHot ? 1 : 0.55, () => {
          paintPicture(pen, { parts: [[colour, FLAME]] });
        });
      }),
  };
}
