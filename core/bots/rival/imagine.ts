import { type Heading, NONE } from "../../base/grid.ts";
import { Random } from "../../base/random.ts";
import { nextInstant, playInstant } from "../../engine/instant.ts";
import { copyWorld } from "../../state/copy.ts";
import type { Player } from "../../state/player.ts";
import type { World } from "../../state/world.ts";

// The rival has no rules of its own. It looks ahead by playing the engine on copies of the world.

/** A copy without what a player cannot see: the generator, food to come, and queued turns. */
export function blindCopy(world: World): World {
  const copy = copyWorld(world);
  for (const player of copy.players) {
    player.steering.clear();
    // The instant is over. What held only during it must not pass for a snake's usual pace.
    player.fed = false;
  }
  const larder = { list: world.larder.list && [], served: 0, returns: [] };
  // Through a copy, so that every world in the search has the same shape.
  return copyWorld({ ...copy, random: new Random(0), larder });
}

/** The world after its next instant, if each snake that is due then is steered as `turns` says. */
export function imagine(world: World, turns: readonly Heading[]): World {
  const next = copyWorld(world);
  next.time = nextInstant(world);
  for (const player of next.players) {
    const turn = turns[player.index];
    if (turn !== NONE && player.timer.due === next.time) {
      player.steering.offer(turn, player.snake.length === 1);
    }
  }
  playInstant(next);
  for (const item of next.items.all) {
    // The real generator will put it somewhere else, so it is not worth a detour.
    if (item.since === next.time && hasDrawn(world.random, next.random)) {
      next.items.change(item, { value: 0 });
    }
  }
  return next;
}

/** Whether steering that way would send a snake that way. A reversal is ignored, and ice holds on. */
export function mayTake({ steering, snake }: Player, heading: Heading): boolean {
  if (heading === steering.heading) return true;
  return !steering.carried && steering.copy().offer(heading, snake.length === 1);
}

/** The heading to try first. `ahead ^ turn`, for turns 0 to 3, gives it and then the other three. */
export function aheadOf({ steering: { heading } }: Player): Heading {
  return heading === NONE ? 0 : heading;
}

/** Whether chance has had a say between two states of a generator. */
export function hasDrawn(before: Random, after: Random): boolean {
  const peek = (random: Random) => random.copy().below(2 ** 32);
  return peek(before) !== peek(after);
}
