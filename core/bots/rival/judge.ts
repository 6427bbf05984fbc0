import type { Sight } from "../sight.ts";
import type { Level } from "./levels.ts";
import type { Position } from "./position.ts";
import { traceScent } from "./scent.ts";
import { type Claim, Territory } from "./territory.ts";

// What things are worth. A meal must outweigh the food that it takes out of the territory, or the
// bot would guard its food and never eat.
const MEAL = 30;
const FOOD_IN_REACH = 4;
const MOVE_HUNGRY = 3;
/** The bot's own trap, then the other's: it must not walk into one for the sake of setting one. */
const TRAP = [600, 200];
/** Added to the way to a food that is not in the bot's territory. */
const DETOUR = 10;

/**
 * Room counts for more as the snakes grow, up to a limit. Short snakes cannot wall each other in,
 * and if they cared for room they would circle each other for ever.
 */
const LENGTH_FOR_STAKE = 30;
const MAX_STAKE = 3;

/** Scores the positions at which the search stops. Higher is better for the bot. */
export class Judge {
  private readonly territory: Territory;
  private readonly scent: Int32Array;
  private roomWorth = 0;

  constructor(private readonly position: Position, private readonly level: Level) {
    this.territory = new Territory(position);
    this.scent = new Int32Array(position.until.length);
  }

  /** The cells visited for the latest score. */
  get work(): number {
    return this.territory.mine.count + this.territory.theirs.count;
  }

  /** Works out what stays the same all through one search. */
  prepare(sight: Sight): void {
    const { me, other } = this.position;
    const stake = Math.min((me.length + other.length) / LENGTH_FOR_STAKE, MAX_STAKE);
    this.roomWorth = this.level.room * stake;
    traceScent(sight, this.position, this.scent);
  }

  /** `fasted` is how many of the bot's `moves` came before its first meal: sooner is better. */
  score(moves: number, fasted: number): number {
    const { mine, theirs } = this.territory;
    this.territory.divide();
    const toFood = mine.foods > 0 ? mine.nearest : DETOUR + this.scent[mine.runner.head];
    const hunger = fasted < moves ? fasted : moves + toFood;
    return this.worth(mine) - (this.level.hunts ? this.worth(theirs) : 0) - MOVE_HUNGRY * hunger;
  }

  private worth({ runner, room, foods, trapped }: Claim): number {
    // The root makes a cell matter most to the snake that has fewest.
    return MEAL * runner.score + this.roomWorth * Math.sqrt(room) +
      (this.level.hunts ? FOOD_IN_REACH * foods : 0) - (trapped ? TRAP[runner.side] : 0);
  }
}
