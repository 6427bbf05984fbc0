import type { Skin } from "../look.ts";
import type { Scene } from "../scene.ts";
import { at, dip, oval, type Pen, type Point } from "../shapes.ts";
import { createCreature, type Creature } from "./creature.ts";

const HALO = 0.95;
const HALO_EDGE = 0.09;

/** Makes snakes as `create` does, with a ring of light round the head of the viewer's own. */
export function haloing(own: number | undefined, create = createCreature): typeof createCreature {
  return (scene, player, skin) => {
    const creature = create(scene, player, skin);
    return player.index === own ? haloed(creature, scene, skin) : creature;
  };
}

function haloed(creature: Creature, scene: Scene, skin: Skin): Creature {
  const { look, marks } = scene;
  const { player } = creature;
  const place = (): Point => {
    const [x, y] = creature.place ?? creature.pose.headPlaces()[0];
    return [x, y];
  };
  const paintHalo = (pen: Pen) => {
    const light = look.dark ? "#ffffff38" : "#ffffffb0";
    oval(pen, look.forced || look.screen ? "#0000" : light, 0, 0, HALO);
    dip(pen, look.dark || look.forced ? look.ink : skin.rim, HALO_EDGE);
    pen.stroke();
  };
  return {
    player,
    get pose() {
      return creature.pose;
    },
    head: {
      ...creature.head,
      paintRim(pen) {
        at(pen, ...place(), 0, 1, () => scene.stamp(pen, "halo", HALO + HALO_EDGE, paintHalo));
        creature.head.paintRim(pen);
      },
    },
    update() {
      creature.update();
      if (!player.out) marks.box(...place(), HALO + HALO_EDGE);
    },
    stretchOf: (back) => creature.stretchOf(back),
    paintCell: (pen, cell) => creature.paintCell(pen, cell),
  };
}
