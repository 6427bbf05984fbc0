import { schedule } from "../state/clock.ts";
import type { Player } from "../state/player.ts";
import type { World } from "../state/world.ts";

// This folder is the hot path: its loops count with an index because an iterator is an allocation
// until the optimiser removes it. So is a closure over a local, even on a branch that is not taken.

/** The next time at which a snake, a mover or a returning food is due. */
export function nextInstant({ players, movers, larder: { returns }, time }: World): number {
  // Starting from Infinity would turn all of this into floating point. Some snake is always in.
  let first = 0;
  while (players[first].out) first++;
  let next = players[first].timer.due;
  for (let i = first + 1; i < players.length; i++) {
    if (!players[i].out) next = Math.min(next, players[i].timer.due);
  }
  for (let i = 0; i < movers.length; i++) next = Math.min(next, movers[i].timer.due);
  // Food that found no free cell is overdue, and is tried again whenever something moves.
  if (returns.length > 0 && returns[0] > time) next = Math.min(next, returns[0]);
  return next;
}

/** Plays everything that is due at `world.time`. A crash that ends the game leaves all unmoved. */
export function playInstant(world: World): void {
  const { rules } = world;
  rules.plan(world);
  rules.collide(world);
  if (someoneCrashed(world)) settleCrashes(world);
  if (world.status === "playing") {
    rules.move(world);
    rules.eat(world);
    rules.after(world);
    scheduleDue(world);
    rules.judge(world);
  }
  if (world.status !== "playing") world.journal.add({ type: "ended" });
}

/** Sets the next turn of everything whose turn is now. */
export function scheduleDue(world: World): void {
  const { players, movers, time } = world;
  for (let i = 0; i < players.length; i++) {
    const player = players[i];
    if (player.timer.due === time) schedule(player.timer, time, periodOf(world, player));
  }
  for (let i = 0; i < movers.length; i++) {
    const mover = movers[i];
    if (mover.timer.due === time) schedule(mover.timer, time, mover.kind.period(world, mover));
  }
}

export function periodOf(world: World, player: Player): number {
  return Math.round(world.rules.period(world, player) * world.rules.levels[player.level]);
}

function someoneCrashed({ players }: World): boolean {
  for (let i = 0; i < players.length; i++) {
    if (players[i].crash !== null && !players[i].out) return true;
  }
  return false;
}

/** If the game goes on, the snakes that have crashed leave the board before the others move. */
function settleCrashes(world: World): void {
  const { players, journal, rules } = world;
  const crashed = players.filter(({ crash, out }) => crash && !out);
  for (const { index, crash } of crashed) {
    journal.add({ type: "crashed", player: index, cause: crash!.cause });
  }
  rules.judge(world);
  if (world.status !== "playing") return;
  for (const player of crashed) {
    const { index, snake } = player;
    journal.add({ type: "left", player: index, cells: snake.cells() });
    while (snake.length > 0) snake.popTail();
    player.crash = { ...player.crash!, leftAt: world.time };
    player.out = true;
    player.moving = false;
  }
}
