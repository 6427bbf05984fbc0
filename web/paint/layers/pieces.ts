import type { Tile } from "../../../core/state/board.ts";
import type { Item } from "../../../core/state/items.ts";
import { type Layer, type Sprite, spriteOf } from "../art.ts";
import type { Scene } from "../scene.ts";
import { at, easeOut, hump, oval } from "../shapes.ts";

const GROW_MS = 280;

/** Stands in for a kind that has no sprite, so that nothing is ever invisible. */
export const STAND_IN: Sprite<unknown> = {
  paint: (pen, _, { look }) => oval(pen, look.ink, 0, 0, 0.36),
};

export const items = (scene: Scene): Layer =>
  pieces(scene, () => scene.world.items.all, (name) => spriteOf(scene, "items", name));

/** The things that lie on cells. Each springs up when it appears. */
export function pieces<Piece extends Item | Tile>(
  scene: Scene,
  list: () => Iterable<Piece>,
  find: (name: string) => Sprite<Piece> | undefined,
  covers = false,
): Layer {
  const { marks } = scene;
  let shown = new Map<number, { piece: Piece; sprite: Sprite<Piece>; since?: number }>();
  /** A piece may join up with those beside it, so they change with it. */
  const markChanged = (cell: number) => marks.around(cell, 1);

  return {
    update() {
      const before = shown;
      shown = new Map();
      for (const piece of list()) {
        const { cell, kind: { name } } = piece;
        const sprite: Sprite<Piece> = find(name) ?? STAND_IN;
        if (!sprite.covers === covers) continue;
        const was = before.get(cell);
        const isNew = scene.events.some((event) =>
          event.type === "appeared" && event.cell === cell && event.kind === name
        );
        const since = isNew ? scene.now : was?.since;
        shown.set(cell, { piece, sprite, since });
        // Pieces are replaced rather than changed, so one that is the same object looks the same.
        if (was?.piece !== piece || scene.motion(since, GROW_MS) < 1) markChanged(cell);
        if (sprite.reach) marks.around(cell, sprite.reach * 1.2);
        else if (sprite.isLively?.(piece, scene)) marks.cell(cell);
      }
      for (const cell of before.keys()) if (!shown.has(cell)) markChanged(cell);
    },

    paint(pen, eachCell) {
      eachCell((cell) => {
        const { piece, sprite, since } = shown.get(cell)!;
        const age = scene.motion(since, GROW_MS);
        const size = easeOut(age) + hump(age) * 0.25;
        at(
          pen,
          0.5,
          0.5,
          sprite.directed ? 0 : scene.upright,
          size,
          () => sprite.paint(pen, piece, scene),
        );
      }, shown);
    },
  };
}
