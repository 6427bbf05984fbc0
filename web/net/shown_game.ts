import type { Engine } from "../../core/game/engine.ts";
import type { GameEvent } from "../../core/state/journal.ts";
import type { World } from "../../core/state/world.ts";

/** The game on screen: one object and one journal for a whole round, however often it is rolled back. */
export class ShownGame {
  readonly game: Engine;
  /** The events that might be played again, with their times. */
  private readonly told = new Map<string, number>();

  constructor(opening: Engine) {
    this.game = opening.clone();
  }

  /** Takes on another game's position, which it then shares. */
  show({ world, logs, instants, fraction }: Engine, overrides?: Partial<World>): void {
    const { journal, rules } = this.game.world;
    Object.assign(this.game.world, world, { journal, rules }, overrides);
    Object.assign(this.game, { logs, instants, fraction });
  }

  /** Gives a function to call after each of a game's instants, which passes on what is new. */
  listenTo({ world }: Engine): () => void {
    const news = world.journal.reader();
    return () => news().forEach((event) => this.tell(event, world.time));
  }

  tell(event: GameEvent, time: number): void {
    const key = JSON.stringify([time, event]);
    if (this.told.has(key)) return;
    this.told.set(key, time);
    this.game.world.journal.add(event);
  }

  /** Nothing up to a certain time is played again. */
  forgetUntil(certainTime: number): void {
    for (const [key, time] of this.told) if (time <= certainTime) this.told.delete(key);
  }
}
