import type { Layer } from "../art.ts";
import { Scene } from "../scene.ts";
import { createCreature } from "../snake/creature.ts";
import { layerOf } from "./snakes.ts";

/** An earlier game's snake, as a pale outline under everything that matters. */
export function ghost(scene: Scene): Layer {
  const { look, marks } = scene;
  const { edge } = look.skins[0];
  const skin = { edge, body: look.mist, rim: look.ink, marks: look.mist, pattern: "", flat: true };
  /** The ghost's game has events of its own, so it has a scene of its own. */
  let haunt: Scene | undefined;
  let layer: Layer | undefined;
  const creaturesOf = (past: Scene) =>
    past.world.players.map((player) => createCreature(past, player, skin));

  return {
    update() {
      const { ghost: game, stepping, turned } = scene.view;
      if (game !== haunt?.view.game) {
        haunt = game && new Scene({ game }, { ...look, calm: true }, marks);
        layer = haunt && layerOf(creaturesOf(haunt));
        marks.all();
      }
      if (!game || !haunt) return;
      haunt.cellSize = scene.cellSize;
      haunt.beginFrame({ game, stepping, turned }, scene.now);
      layer?.update?.();
      scene.busy ||= haunt.busy;
    },
    paint: (pen, eachCell) => layer?.paint(pen, eachCell),
  };
}
