import { type Heading, NONE, opposite } from "../../core/base/grid.ts";
import { FASTER, RETRACT, SLOWER } from "../../core/game/record.ts";
import type { Controller, Seat } from "./controller.ts";

/** A seat that is steered by swipes, keys or a gamepad. */
export class Person implements Controller {
  readonly ready = true;

  constructor(private readonly seat: Seat) {}

  /** Queues a turn, and says whether it did. */
  turn(heading: Heading): boolean {
    return this.seat.give(heading);
  }

  /** While the snake waits to go, each turn takes the place of any before it. */
  aim(heading: Heading): boolean {
    const { game, player, give } = this.seat;
    const { snake, steering } = game.world.players[player];
    const isBackwards = steering.heading !== NONE && heading === opposite(steering.heading);
    if (isBackwards && snake.length > 1) return false;
    const retracted = give(RETRACT);
    return give(heading) || retracted;
  }

  changeSpeed(by: 1 | -1): boolean {
    return this.seat.give(by === 1 ? FASTER : SLOWER);
  }
}
