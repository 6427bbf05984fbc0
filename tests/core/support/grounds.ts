// Pictures with the tiles of twists in them, beside the marks of `picture.ts`:
//
//   ↑ → ↓ ←  arrows      ~  ice      -  a track      h  a hedgehog that faces left
//   !        a mine
import { createEngine } from "../../../core/game/create.ts";
import { scheduleDue } from "../../../core/engine/instant.ts";
import { createMover } from "../../../core/state/mover.ts";
import { layTile } from "../../../core/state/place.ts";
import { arrow } from "../../../core/twists/arrows.ts";
import { sheet } from "../../../core/twists/ice.ts";
import { mine } from "../../../core/twists/mines.ts";
import { hedgehog, track } from "../../../core/twists/patrol.ts";
import { read } from "./picture.ts";

const TILES = {
  "↑": [arrow, 0],
  "→": [arrow, 1],
  "↓": [arrow, 2],
  "←": [arrow, 3],
  "~": [sheet],
  "-": [track, 1],
  "h": [track, 1],
  "!": [mine],
};

/** The picture is the top left corner of a board of 8 × 8, and replaces what the twists laid. */
export function stage(twists, picture, { fuse = 0, ...options } = {}) {
  const { layout } = read(picture);
  const mode = layout.snakes.length > 1 ? "duel" : "classic";
  const game = createEngine({ mode, seed: 1, width: 8, height: 8, twists, layout, ...options });
  const { world } = game;
  for (const { kind, cell } of [...world.board.tiles.values()]) {
    if (!kind.solid) world.board.lift(cell);
  }
  world.movers.length = 0;
  picture.trim().split("\n").forEach((line, row) =>
    line.trim().split(/ +/).forEach((mark, column) => {
      const [kind, value = fuse] = TILES[mark] ?? [];
      const cell = world.board.at(row, column);
      if (kind) layTile(world, kind, cell, value);
      if (mark === "h") world.movers.push(createMover(hedgehog, cell, 3));
    })
  );
  scheduleDue(world);
  return game;
}

export const tilesIn = (game, kind) =>
  (game.snapshot().tiles ?? []).filter((tile) => tile.kind === kind);

/** A Classic game whose snake covers all of 8 × 8 but the last two rows, and is about to eat. */
export function crowded(twists) {
  const cells = Array.from({ length: 48 }, (_, n) => [n >> 3, n & 8 ? 7 - n % 8 : n % 8]).reverse();
  const layout = { snakes: [{ cells }], food: [{ cell: [6, 0] }, { cell: [7, 7] }] };
  return createEngine({ mode: "classic", seed: 1, width: 8, height: 8, twists, layout });
}
