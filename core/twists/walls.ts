import { block, canBuildOn } from "../pieces/block.ts";
import { isNearHead } from "../pieces/near.ts";
import { isFree, layTile } from "../state/place.ts";
import type { Twist } from "../state/rules.ts";
import { atEveryNthFood, type World } from "../state/world.ts";

/** A block for every second food. */
export const walls: Twist = (base) => ({
  after(world) {
    base.after(world);
    if (atEveryNthFood(world, 2)) build(world);
  },
});

/** Takes the first cell that will do, reading on from a random one. A crowded board may have none. */
function build(world: World): void {
  const { board, random } = world;
  const start = random.below(board.size);
  for (let offset = 0; offset < board.size; offset++) {
    const cell = (start + offset) % board.size;
    if (!isFree(world, cell)) continue;
    if (!isNearHead(world, cell) && canBuildOn(world, cell)) return layTile(world, block, cell);
  }
}
