import { isGlass } from "../../../core/twists/mirror.ts";
import type { Art } from "../art.ts";
import { layerOf } from "../layers/snakes.ts";
import type { Look, Skin } from "../look.ts";
import { createCreature } from "../snake/creature.ts";

/** The twin, and a strip in which the two pass through each other, with the fold dotted down it. */
export const mirror: Art = {
  layers: {
    ground: ({ look, world: { board } }) => ({
      paint: (pen, eachCell) =>
        eachCell((cell) => {
          if (!isGlass(board, cell)) return;
          pen.fillStyle = look.dark ? "#ffffff18" : "#ffffff50";
          if (!look.forced) pen.fillRect(0, 0, 1, 1);
          // The fold is between two columns of glass, or down the middle of one.
          const [left, right] = [3, 1].map((way) => +isGlass(board, board.beside(cell, way)));
          pen.fillStyle = look.ink;
          // Each of two columns paints its half of the dots.
          const [x, width] = left ? [0, 0.07] : right ? [0.93, 0.07] : [0.43, 0.14];
          for (const y of [0.2, 0.7]) pen.fillRect(x, y, width, 0.12);
        }),
    }),
    // Under the snakes, so that the player's own shows where they cross.
    items: (scene) =>
      layerOf([createCreature(scene, scene.world.players[1], twinSkin(scene.look))]),
  },
};

/** The player's own skin, paler. Where colours are few, it is the second snake's. */
export function twinSkin({ skins: [own, second], screen, forced }: Look): Skin {
  if (screen || forced) return second;
  return { ...own, body: paler(own.body), rim: paler(own.rim), bands: own.bands?.map(paler) };
}

/** A colour of six hex digits, half way to white. */
const paler = (colour: string) =>
  colour.replace(/\w\w/g, (part) => (128 + (parseInt(part, 16) >> 1)).toString(16));
