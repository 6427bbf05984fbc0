import { NONE } from "../base/grid.ts";
import { nearHeads } from "../pieces/reach.ts";
import type { Twist } from "../state/rules.ts";
import { atEveryNthFood, type World } from "../state/world.ts";

/** How far light carries, in cells. It fades over the last FADE of them. */
const LANTERN = 4.2;
const GLOW = 2.3;
const FADE = 1.6;
/** A head also sees every cell that it could enter in this many moves, through portals too. */
const SURE_MOVES = 3;
/** An owl is heard after this many foods. */
const HOOT_EVERY = 4;

/** It changes no rule, only what the player is shown: see `lightOn`. */
export const night: Twist = (base) => ({
  after(world) {
    base.after(world);
    if (!atEveryNthFood(world, HOOT_EVERY)) return;
    world.journal.add({ type: "did", kind: "hoot", cell: NONE, player: NONE });
  },
});

/** The cells that are not wholly dark, each with its light: more than 0, and at most 1. */
export function lightOn(world: World): Map<number, number> {
  const { board, items, players } = world;
  const { width, height } = board;
  const light = new Map([...nearHeads(world, SURE_MOVES)].map((cell) => [cell, 1]));
  const shine = (source: number, range: number) => {
    const [row, column] = board.pair(source);
    const span = Math.floor(range);
    for (let down = -span; down <= span; down++) {
      for (let right = -span; right <= span; right++) {
        const cell = board.wraps
          ? board.at((row + down + height) % height, (column + right + width) % width)
          : board.at(row + down, column + right);
        const strength = Math.min(1, (range - Math.hypot(down, right)) / FADE);
        if (cell !== NONE && strength > (light.get(cell) ?? 0)) light.set(cell, strength);
      }
    }
  };
  for (const { snake, out } of players) if (!out) shine(snake.head, LANTERN);
  for (const { cell, value } of items.all) if (value >= 0) shine(cell, GLOW);
  for (const { cell, kind } of board.tiles.values()) if (kind.glows) shine(cell, GLOW);
  return light;
}
