import { Engine } from "../../core/game/engine.ts";
import { hold, holdInsteadOfCrash } from "../../core/pieces/hold.ts";
import { copyWorld } from "../../core/state/copy.ts";
import type { Rules } from "../../core/state/rules.ts";
import { giveDue, type Timeline } from "./timeline.ts";

/** A guess at the present: the certain game, played on with the commands heard of so far. */
export class Prediction {
  readonly game: Engine;
  private readonly pending: number[][];

  constructor({ certain, pending }: Pick<Timeline, "certain" | "pending">) {
    const { world, setup, logs, instants } = certain;
    const guessed = copyWorld({ ...world, rules: withoutVerdicts(world.rules) });
    this.game = new Engine(guessed, setup, logs.map((log) => log.copy()));
    this.game.instants = instants;
    this.pending = pending.map((commands) => [...commands]);
    this.giveAllDue();
  }

  runUntil(time: number, afterInstant?: () => void): void {
    const { game } = this;
    while (game.stepIfDueBy(time)) {
      this.giveAllDue();
      afterInstant?.();
    }
    game.advance(Math.max(0, time - game.world.time - game.fraction));
  }

  private giveAllDue(): void {
    this.pending.forEach((commands, player) => giveDue(this.game, player, commands));
  }
}

/**
 * A snake that seems to crash may have a turn on its way. So it only stands still from then on, and
 * the others play on: no guess ever ends a game, or stops your own snake for another's mistake.
 */
function withoutVerdicts(rules: Rules): Rules {
  let stuck = 0;
  return {
    ...rules,
    plan(world) {
      rules.plan(world);
      for (const player of world.players) if (stuck & 1 << player.index) hold(player);
    },
    collide(world) {
      stuck |= holdInsteadOfCrash(world, rules.collide, () => true);
    },
    judge() {},
  };
}
