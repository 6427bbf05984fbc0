import type { World } from "../../state/world.ts";
import { dice } from "./dice.ts";
import { opponents } from "./habit.ts";
import type { Level } from "./levels.ts";
import type { Line } from "./line.ts";
import { PATIENCE, walksAway } from "./stand_off.ts";
import type { Survey } from "./survey.ts";
import { type Claim, Territory } from "./territory.ts";

// How a game can end for the bot, beyond any score of a position. Two heads meet only if the other
// snake picks the same cell, so that risk is better than a crash of the bot's own.
const WON = 1e6;
const DRAWN = -1e4;
const LOST_TOGETHER = -5e5;
const LOST = -1e6;

// What things are worth. A point must outweigh the food that it takes out of the territory, or the
// bot would guard its food and never eat.
const POINT = 30;
const POINT_IN_REACH = 4;
const MOVE_HUNGRY = 3;
/** It must not walk into a trap for the sake of setting one. */
export const OWN_TRAP = 600;
const THEIR_TRAP = 200;
/** Added to the way to a food that is not in the bot's territory. */
const DETOUR = 10;
/**
 * How far from such a food it waits, by seat. Two that crowded it, or waited equally far off, would
 * each keep the other from it for ever.
 */
const BERTHS = [3, 5, 7, 9];

/**
 * Room counts for more as the snakes grow, up to a limit. Short snakes cannot wall each other in,
 * and if they cared for room they would circle each other for ever.
 */
const LENGTH_FOR_STAKE = 30;
const MAX_STAKE = 3;

/** Scores the lines at which the search stops. Higher is better for the bot. */
export class Judge {
  /** The cells visited for the latest score. */
  work = 0;
  private readonly territory: Territory;
  private roomWorth = 0;
  private walksAway = false;
  /** The players that it plays against, and the time of the bot's first move. */
  private foes: number[] = [];
  private start = 0;

  constructor(size: number, private readonly survey: Survey, private readonly level: Level) {
    this.territory = new Territory(size, survey);
  }

  /** Works out what stays the same all through one search. */
  prepare(world: World): void {
    const { players, items, notes, time } = world;
    const { level, survey: { me, periods } } = this;
    const length = players.reduce((sum, { snake }) => sum + snake.length, 0);
    const stake = Math.min(length / LENGTH_FOR_STAKE, MAX_STAKE);
    const latest = (items.all.findLast(({ kind }) => kind.isFood) ?? items.all[0])?.since ?? time;
    const waited = (time - latest) / periods[me];
    this.walksAway = walksAway(world, this.survey, waited);
    // Room counts for less and less while nobody eats.
    const patience = Math.min(1, PATIENCE / waited) ** 2;
    // In a race to a goal, hemming the others in wins nothing, but taking their food does.
    const isRace = "goal" in notes;
    this.roomWorth = isRace ? 0 : level.room * stake * patience;
    this.foes = level.hunts ? opponents(world, me).map(({ index }) => index) : [];
    this.start = players[me].timer.due;
  }

  /** The worth of a game that has ended for the bot, or 0. It wins soon and loses late. */
  ending(world: World): number {
    const worth = this.result(world);
    return worth - Math.sign(worth) * this.movesUntil(world.time);
  }

  /** `horizon` is the time up to which the line has been played. */
  score({ world, lured, firstGain }: Line, horizon: number): number {
    const { territory, foes, survey: { me } } = this;
    this.work = territory.divide(world);
    const mine = territory.claims[me];
    const hunger = firstGain <= horizon
      ? this.movesUntil(firstGain)
      : this.movesUntil(horizon) + 1 + this.wayToFood(mine);
    let score = this.standing(world, mine, OWN_TRAP) + POINT * lured - MOVE_HUNGRY * hunger;
    for (const foe of foes) {
      score -= this.standing(world, territory.claims[foe], THEIR_TRAP) / foes.length;
    }
    return score;
  }

  private wayToFood({ cells, index, goods, nearest }: Claim): number {
    const moves = this.survey.scent[cells[0]];
    // By no fixed way, since another snake may want the same one.
    if (this.walksAway) return dice(this.start, index, cells[0], 0) - moves;
    return goods > 0 ? nearest : DETOUR + Math.abs(moves - BERTHS[index]);
  }

  private result({ status, winner, players }: World): number {
    const { level, survey: { me } } = this;
    const { crash } = players[me];
    if (status === "playing" && !crash) return 0;
    if (status === "won" || winner === me) return crash && !level.hunts ? DRAWN : WON;
    if (status === "over" && winner === null) return DRAWN;
    return crash?.cause === "head" ? LOST_TOGETHER : LOST;
  }

  private standing({ players }: World, claim: Claim, trap: number): number {
    const { score, out } = players[claim.index];
    // The root makes a cell matter most to the snake that has fewest.
    return POINT * score + this.roomWorth * Math.sqrt(claim.room) +
      (this.level.hunts ? POINT_IN_REACH * claim.goods : 0) - (out || claim.trapped ? trap : 0);
  }

  private movesUntil(time: number): number {
    const { me, periods } = this.survey;
    return (time - this.start) / periods[me];
  }
}
