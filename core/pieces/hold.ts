import type { Player } from "../state/player.ts";
import type { World } from "../state/world.ts";

/** Takes back a snake's plan, so that it stays as it is for this instant. */
export function hold(player: Player): void {
  player.moving = player.growing = false;
  player.target = player.snake.head;
}

/**
 * Runs `collide`, and holds each snake that `isSaved` instead of letting it crash. A held tail does
 * not leave, which may stop another snake, so it goes round until nothing changes. It returns the
 * saved players as bits: player `i` is `1 << i`.
 */
export function holdInsteadOfCrash(
  world: World,
  collide: (world: World) => void,
  isSaved: (world: World, player: Player) => boolean,
): number {
  const { players, movers } = world;
  let saved = 0;
  for (let before = -1; saved !== before;) {
    before = saved;
    collide(world);
    for (let i = 0; i < players.length; i++) {
      const player = players[i];
      if (player.crash === null || player.out || !isSaved(world, player)) continue;
      player.crash = null;
      saved |= 1 << i;
      hold(player);
      // A mover that was about to step on its head waits too.
      for (const mover of movers) if (mover.target === player.target) mover.target = mover.cell;
    }
  }
  return saved;
}
