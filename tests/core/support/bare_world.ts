import { createEngine } from "../../../core/game/create.ts";
import { dropItem } from "../../../core/state/place.ts";

/** A world with nothing on its board, not even a snake. */
export function bareWorld(width, height, seed = 1) {
  const { world } = createEngine({ mode: "classic", seed, width, height, layout: { food: [] } });
  world.players[0].snake.popTail();
  return world;
}

/** Drops a food at random, takes it away again, and returns the cell that it landed on. */
export function dropAndTake(world) {
  dropItem(world, world.rules.food);
  const [item] = world.items.all;
  world.items.remove(item);
  return item.cell;
}
