import type { Layer } from "../art.ts";
import type { Scene } from "../scene.ts";
import { Creature } from "../snake/creature.ts";

export function snakes(scene: Scene): Layer {
  const { world: { players }, look: { skins } } = scene;
  return layerOf(players.map((player) => new Creature(scene, player, skins[player.index])));
}

export function layerOf(creatures: Creature[]): Layer {
  return {
    update: () => creatures.forEach((creature) => creature.update()),
    paint(pen, eachCell) {
      // With a head's outline under the body and its face on top, the two have one outline.
      for (const { head } of creatures) head.paintRim(pen);
      eachCell((cell) => creatures.forEach((creature) => creature.paintCell(pen, cell)));
      for (const { head } of creatures) head.paintFace(pen);
    },
  };
}
