import type { World } from "../state/world.ts";

export function move(world: World): void {
  const { players, movers, time } = world;
  // Every tail leaves before any head arrives, so that following a tail is no crossing.
  for (let i = 0; i < players.length; i++) {
    const player = players[i];
    if (player.moving && !player.growing) player.snake.popTail();
  }
  for (let i = 0; i < players.length; i++) {
    const player = players[i];
    if (!player.moving) continue;
    player.snake.pushHead(player.target);
    player.moves++;
    player.grew = player.growing;
    if (player.owed > 0) player.owed--;
  }
  for (let i = 0; i < movers.length; i++) {
    const mover = movers[i];
    if (mover.timer.due !== time) continue;
    mover.from = mover.cell;
    mover.cell = mover.target;
    mover.kind.arrive?.(world, mover);
  }
}

export function eat(world: World): void {
  const { players, items, journal } = world;
  for (let i = 0; i < players.length; i++) {
    const player = players[i];
    const item = player.moving ? items.at(player.target) : undefined;
    if (item === undefined) continue;
    const { kind, cell, value } = item;
    items.remove(item);
    player.fed = kind.isFood;
    if (kind.isFood) player.eaten++;
    journal.add({ type: "ate", player: i, kind: kind.name, cell, value });
    kind.take(world, player, item);
  }
}
