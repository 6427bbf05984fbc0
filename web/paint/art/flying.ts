import { DOWN, nextHop, RIGHT, TURNS_A_HOP } from "../../../core/twists/flying.ts";
import { PERIODS } from "../../../core/state/clock.ts";
import type { Art } from "../art.ts";
import { paintRing } from "../effects/sparks.ts";
import { paintPicture, type Picture } from "../picture.ts";
import type { Scene } from "../scene.ts";
import { at, clamp, easeOut, oval } from "../shapes.ts";
import { inSteps } from "../stamp.ts";

/** It is in its new cell this soon, so that it is hardly seen where it is not. */
const HOP_MS = 110;
const WING: Picture = {
  parts: [["#fff", "M14 0Q24-42 62-40Q64-24 52-20Q56-6 40-4Q34 8 14 0z"]],
  rim: ["#26324a", 5],
};

/** Food with wings, and a ring on the cell where it will land next. */
export const flying: Art = {
  items: {
    flyer: {
      reach: 1.5,
      directed: true,
      paint(pen, { course }, scene) {
        const toGo = course === undefined ? 0 : 1 - easeOut(hopped(scene));
        const back = (bit: number) => course! & bit ? -toGo : toGo;
        const flap = inSteps(Math.sin(scene.idleTime / 60), 4) * 0.3;
        at(pen, back(RIGHT), back(DOWN), scene.upright, 1, () => {
          scene.stamp(pen, `flyer ${flap}`, 0.82, (pen) => {
            for (let wing = 0; wing < 2; wing++) {
              at(pen, 0, 0, flap, 1, () => paintPicture(pen, WING));
              pen.scale(-1, 1);
            }
            paintPicture(pen, scene.look.food);
          });
        });
      },
    },
  },
  layers: {
    aim(scene) {
      const { world, look, marks } = scene;
      let landings: number[] = [];
      return {
        update() {
          landings = world.items.all.filter(({ kind }) => kind.isFood)
            .map((item) => nextHop(world, item).cell);
          for (const cell of landings) marks.cell(cell);
        },
        paint: (pen, eachCell) =>
          eachCell((cell) => {
            if (!landings.includes(cell)) return;
            at(pen, 0.5, 0.5, 0, 1, () => {
              if (!look.screen) pen.setLineDash([0.1, 0.151]);
              paintRing(pen, look.ink, 0.32, 0.1);
              oval(pen, look.ink, 0, 0, 0.09);
            });
          }),
      };
    },
  },
};

/** How much of the latest hop has been shown. */
function hopped({ world, look, view: { game, stepping } }: Scene): number {
  if (look.calm || stepping || game.status !== "playing") return 1;
  const began = world.notes.hops * TURNS_A_HOP * PERIODS[world.speed];
  return clamp((world.time + game.fraction - began) / HOP_MS);
}
