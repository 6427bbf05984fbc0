import type { Layer } from "../art.ts";
import type { Scene } from "../scene.ts";
import { createCreature, type Creature } from "../snake/creature.ts";

export function snakes(scene: Scene): Layer {
  // Any further snake is a twist's, and so is its art.
  const players = scene.world.players.slice(0, scene.view.game.setup.players);
  const create = scene.view.creature ?? createCreature;
  return layerOf(players.map((player) => create(scene, player, scene.look.skins[player.index])));
}

export function layerOf(creatures: Creature[]): Layer {
  return {
    update: () => creatures.forEach((creature) => creature.update()),
    paint(pen, eachCell) {
      const present = creatures.filter(({ player }) => !player.out);
      // With a head's outline under the body and its face on top, the two have one outline.
      for (const { head } of present) head.paintRim(pen);
      eachCell((cell) => present.forEach((creature) => creature.paintCell(pen, cell)));
      for (const { head } of present) head.paintFace(pen);
    },
  };
}
