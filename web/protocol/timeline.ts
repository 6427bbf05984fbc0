import { nextInstant } from "../../core/engine/instant.ts";
import type { Engine } from "../../core/game/engine.ts";
import { actionOf, stampOf } from "../../core/game/record.ts";

/** What is certain of a round, and the commands that lie beyond it. Server and phones each keep one. */
export class Timeline {
  constructor(
    readonly certain: Engine,
    /** For each player, in order. */
    readonly pending: number[][] = certain.logs.map(() => []),
  ) {}

  /**
   * Makes the game certain up to `time`. A command is held back until its snake is due, so that the
   * hash at any time is the same on every machine, whenever each heard of it.
   */
  settle(time: number, afterInstant?: () => void): void {
    const { certain, pending } = this;
    const { world } = certain;
    while (world.status === "playing" && nextInstant(world) <= time) {
      const next = nextInstant(world);
      pending.forEach((commands, player) => {
        if (world.players[player].timer.due === next) giveDue(certain, player, commands);
      });
      certain.step();
      afterInstant?.();
    }
    if (time > world.time) certain.runUntil(time);
  }
}

/** Takes from the front of a list, and gives to the game, the commands whose beat has come. */
export function giveDue(game: Engine, player: number, commands: number[]): void {
  while (commands.length > 0 && stampOf(commands[0]) <= game.stamp(player)) {
    game.command(player, actionOf(commands.shift()!));
  }
}
