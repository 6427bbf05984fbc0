import { challengeOf } from "../../core/game/daily_version.ts";
import { countAttempt } from "../data/daily.ts";
import { Keeper } from "./keeper.ts";

/** Keeps a game of the daily challenge, which is also an attempt from the moment it starts. */
export class DailyKeeper extends Keeper {
  readonly challenge = challengeOf(this.context.daily!, this.game.setup);
  /** What other attempts had scored when this one came on, and so which medals are not news. */
  readonly earlierBest = this.bestOfOthers();
  /** Whether its ghost, if it has one, is none of the player's own games. */
  readonly racesFriend = ![this.store.bestOf(this.game.setup, this.context), ...this.store.recent()]
    .some((result) => result?.record === this.context.ghost);
  private isUncounted = this.game.world.time === 0 && !this.context.practice;

  override clock(isPlaying: boolean, now?: number): void {
    super.clock(isPlaying, now);
    if (!isPlaying || !this.isUncounted) return;
    this.isUncounted = false;
    countAttempt(this.store, this.challenge);
  }

  private bestOfOthers(): number {
    const best = this.store.bestOf(this.game.setup, this.context);
    return best && best.context.id !== this.context.id ? best.score : 0;
  }
}
