import type { Player } from "../../../core/state/player.ts";
import type { Skin } from "../look.ts";
import type { Scene } from "../scene.ts";
import { dip, oval } from "../shapes.ts";
import type { Creature } from "./creature.ts";
import { PredictedCreature } from "./predicted.ts";

const HALO = 0.95;
const HALO_EDGE = 0.09;

/** The viewer's own snake among several: a ring of light goes wherever its head does. */
export function haloed(scene: Scene, player: Player, skin: Skin): Creature {
  const creature = new PredictedCreature(scene, player, skin);
  const { look, marks } = scene;
  return {
    player,
    get pose() {
      return creature.pose;
    },
    head: {
      ...creature.head,
      paintRim(pen) {
        const light = look.dark ? "#ffffff38" : "#ffffffb0";
        oval(pen, look.forced || look.screen ? "#0000" : light, ...creature.place!, HALO);
        dip(pen, look.dark || look.forced ? look.ink : skin.rim, HALO_EDGE);
        pen.stroke();
        creature.head.paintRim(pen);
      },
    },
    update() {
      creature.update();
      if (creature.place) marks.box(...creature.place, HALO + HALO_EDGE);
    },
    stretchOf: (back) => creature.stretchOf(back),
    paintCell: (pen, cell) => creature.paintCell(pen, cell),
  };
}
