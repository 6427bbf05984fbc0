import { uncover } from "../pieces/cover.ts";
import { isCrowded } from "../pieces/crowd.ts";
import { nearHeads } from "../pieces/reach.ts";
import { isQuiet, tilesOf } from "../pieces/sites.ts";
import { turnOf } from "../pieces/turns.ts";
import type { TileKind } from "../state/board.ts";
import { layTile } from "../state/place.ts";
import type { Twist } from "../state/rules.ts";
import type { World } from "../state/world.ts";

/** The most cells that one meal sheds, and the turns for which each lies. */
const LONGEST = 6;
const LIFE = 30;
const HEAD_GAP = 2;

/** Its value is the turn on which it is gone. */
export const skin: TileKind = { name: "skin", solid: true, passing: true };

/** For each player, the note that counts the cells that it has yet to shed. */
export const SHEDDING = ["shedding0", "shedding1", "shedding2", "shedding3"];

/** After a meal, the cells that the tail leaves stay solid for a while. */
export const shed: Twist = (base) => ({
  after(world) {
    const turn = turnOf(world);
    for (const tile of tilesOf(world.board, skin)) if (tile.value <= turn) uncover(world, tile);
    const left = cellsLeft(world);
    if (left.length > 0 && !isCrowded(world)) {
      const near = nearHeads(world, HEAD_GAP);
      for (const cell of left) {
        if (!near.has(cell) && isQuiet(world, cell)) layTile(world, skin, cell, turn + LIFE);
      }
    }
    base.after(world);
  },
});

/** Keeps each snake's count, and gives the cells that shedding tails have just left, in order. */
function cellsLeft({ players, notes }: World): number[] {
  const left = [];
  for (const { index, snake, fed, moving, grew } of players) {
    const note = SHEDDING[index];
    if (fed) notes[note] = Math.min(snake.length, LONGEST);
    else if (moving && !grew && notes[note] > 0) {
      notes[note]--;
      left.push(snake.at(snake.length));
    }
  }
  return left.sort((a, b) => a - b);
}
