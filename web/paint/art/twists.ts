import { type Art, spriteOf } from "../art.ts";

import { pieces } from "../layers/pieces.ts";
import type { Scene } from "../scene.ts";
import type { View } from "../view.ts";
import { arrows } from "./arrows.ts";
import { block } from "./block.ts";
import { bonus } from "./bonus.ts";
import { closing } from "./closing.ts";
import { crates } from "./crates.ts";
import { EXTRAS } from "./extras.ts";
import { flip } from "./flip.ts";
import { flying } from "./flying.ts";
import { gates } from "./gates.ts";
import { ice } from "./ice.ts";
import { keys } from "./keys.ts";
import { LEVEL_ART } from "./level.ts";
import { mines } from "./mines.ts";
import { mirror } from "./mirror.ts";
import { night } from "./night.ts";
import { order } from "./order.ts";
import { patrol } from "./patrol.ts";
import { peaceful } from "./peaceful.ts";
import { poison } from "./poison.ts";
import { portal } from "./portal.ts";
import { powers } from "./powers.ts";
import { shed } from "./shed.ts";

/**
 * The art of each twist that has any. Its sprites serve every game, since a layout can have a piece
 * without the twist. The rest serves only the games that have the twist.
 */
const TWIST_ART: Record<string, Art> = {
  walls: block,
  portals: portal,
  bonus,
  flip,
  arrows,
  ice,
  gates,
  closing,
  patrol,
  flying,
  keys,
  order,
  crates,
  poison,
  mines,
  shed,
  night,
  mirror,
  powers,
  peaceful,
};

const tiles = (covers: boolean) => (scene: Scene) =>
  pieces(
    scene,
    () => scene.world.board.tiles.values(),
    (name) => spriteOf(scene, "tiles", name),
    covers,
  );

const TILES: Art = { layers: { tiles: tiles(false), cover: tiles(true) } };

export function pick({ game }: View): Art[] {
  const played: readonly string[] = game.setup.twists;
  const arts = Object.entries(TWIST_ART).map(([name, art]) =>
    played.includes(name) ? art : { tiles: art.tiles, items: art.items, movers: art.movers }
  );
  return [TILES, ...arts, ...(game.setup.level ? LEVEL_ART : []), ...EXTRAS];
}
