import type { Heading } from "../base/grid.ts";
import type { Tile } from "../state/board.ts";
import type { Player } from "../state/player.ts";
import type { World } from "../state/world.ts";

/** The tile that a head has just moved onto. One that got there by a flip did not enter it. */
export function tileEntered({ board }: World, { moving, target, snake }: Player): Tile | undefined {
  return moving && snake.head === target ? board.tiles.get(target) : undefined;
}

/** Decides a snake's next move for it, unless that would be into a wall or something solid. */
export function carry({ board }: World, { snake, steering }: Player, heading: Heading): boolean {
  const isOpen = !board.stops(board.next(snake.head, heading));
  if (isOpen) steering.carry(heading);
  return isOpen;
}

/** Gives a snake its steering back if a gate has shut, or a bramble grown, while it waited. */
export function releaseIfBarred({ board }: World, { snake, steering }: Player): void {
  if (steering.carried && board.stops(board.next(snake.head, steering.heading))) {
    steering.carried = false;
  }
}
