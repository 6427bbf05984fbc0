import { NONE } from "../base/grid.ts";
import type { Player } from "../state/player.ts";
import type { World } from "../state/world.ts";

export function plan(world: World): void {
  const { players, movers, time } = world;
  for (let i = 0; i < players.length; i++) planSnake(world, players[i]);
  for (let i = 0; i < movers.length; i++) {
    const mover = movers[i];
    if (mover.timer.due === time) mover.target = mover.kind.aim(world, mover);
  }
}

function planSnake({ board, items, rules, time }: World, player: Player): void {
  const { steering, snake: { head } } = player;
  player.target = head;
  player.moving = player.growing = player.fed = false;
  if (player.timer.due !== time || player.out) return;
  player.beats++;
  if (steering.take() === NONE) return;
  const target = board.next(head, steering.heading);
  if (!rules.wallsKill && board.stops(target)) return;
  player.target = target;
  player.moving = true;
  player.growing = player.owed > 0 || items.at(target)?.kind.grows === true;
}
