import { type Heading, NONE } from "../../base/grid.ts";
import { nextInstant } from "../../engine/instant.ts";
import type { World } from "../../state/world.ts";
import { findsEscape } from "./escape.ts";
import { expectedTurns, opponents } from "./habit.ts";
import { aheadOf, mayTake } from "./imagine.ts";
import { Judge, OWN_TRAP } from "./judge.ts";
import type { Level } from "./levels.ts";
import { extend, type Line } from "./line.ts";
import { Survey } from "./survey.ts";

// Work is counted in cells visited, never in time, so that every machine finds the same move.
/** No deeper search is begun after this much. */
const ENOUGH_WORK = 30_000;
/** A search is dropped part-way after this much, unless it is the first. */
const MAX_WORK = 120_000;
/** About what it costs to copy one snake and play an instant for it. */
const WORK_A_SNAKE = 50;

/**
 * Iteratively deepened alpha-beta over the engine's instants. The bot commits to each move first
 * and the others reply knowing it, so the answer holds however early it is asked for, and however
 * often a faster snake moves in between.
 *
 * Three opponents have 27 replies between them. As in best-reply search, only one at a time departs
 * from what is expected of it, which leaves 7 and still finds every threat that one snake can make.
 */
export class Search {
  private readonly survey: Survey;
  private readonly judge: Judge;
  /** By player and cell, the heading that last did best there. Trying it first prunes most. */
  private readonly hints = new Map<number, Heading>();
  private work = 0;
  private depth = 0;
  /** The time up to which lines are played. Moves would not do: a snake may have to rest. */
  private horizon = 0;
  /** The opponents whose every move is tried. The rest keep to their habits. */
  private threats: number[] = [];

  constructor(size: number, private readonly me: number, private readonly level: Level) {
    this.survey = new Survey(size, me);
    this.judge = new Judge(size, this.survey, level);
  }

  choose(world: World): Heading {
    const { survey, level, me } = this;
    const player = world.players[me];
    survey.take(world);
    this.judge.prepare(world);
    this.hints.clear();
    this.work = 0;
    // The first heading tried wins a tie, which keeps the snake from wriggling for no reason.
    let options = [0, 1, 2, 3].map((turn) => aheadOf(player) ^ turn)
      .filter((heading) => mayTake(player, heading))
      .map((heading) => {
        const risk = findsEscape(world, heading, level.foresight, survey) ? 0 : OWN_TRAP;
        return { heading, risk };
      });
    for (this.depth = 1; this.depth <= level.depth && this.work < ENOUGH_WORK; this.depth++) {
      const best = this.bestOf(world, options);
      options = [best, ...options.filter((option) => option !== best)];
    }
    return options[0].heading;
  }

  private get exhausted(): boolean {
    return this.depth > 1 && this.work > MAX_WORK;
  }

  private bestOf(world: World, options: Option[]): Option {
    const { depth, me } = this;
    this.horizon = world.players[me].timer.due + (depth - 1) * this.survey.periods[me];
    this.threats = this.threatsIn(world);
    // In a race to a goal, to be cut off costs only a move, which is not worth guarding against.
    const surprises = "goal" in world.notes ? 0 : depth + 1;
    const line = { world, lured: 0, firstGain: Infinity, surprises };
    let best = options[0];
    let alpha = -Infinity;
    for (const option of options) {
      const worth = this.theirTurn(line, option.heading, alpha + option.risk, Infinity);
      if (this.exhausted) break;
      if (worth <= alpha + option.risk) continue;
      alpha = worth - option.risk;
      best = option;
    }
    return best;
  }

  /** The nearest opponent, and any other that could meet the bot by the horizon. */
  private threatsIn(world: World): number[] {
    const { me, depth, horizon, survey: { range, periods } } = this;
    return opponents(world, me)
      .sort((a, b) => range[a.snake.head] - range[b.snake.head])
      .filter(({ snake, timer, index }, rank) =>
        rank === 0 || range[snake.head] <= depth + 1 + (horizon - timer.due) / periods[index]
      )
      .map(({ index }) => index);
  }

  private myTurn(line: Line, alpha: number, beta: number): number {
    const player = line.world.players[this.me];
    if (player.timer.due > this.horizon) return this.theirTurn(line, NONE, alpha, beta);
    const slot = slotOf(line.world, this.me);
    const first = this.hints.get(slot) ?? aheadOf(player);
    for (let turn = 0; turn < 4 && alpha < beta && !this.exhausted; turn++) {
      const plan = first ^ turn;
      if (!mayTake(player, plan)) continue;
      const worth = this.theirTurn(line, plan, alpha, beta);
      if (worth <= alpha) continue;
      alpha = worth;
      this.hints.set(slot, plan);
    }
    return alpha;
  }

  /** Tries the replies at the next instant, at which the bot's `plan` may not be due yet. */
  private theirTurn(line: Line, plan: Heading, alpha: number, beta: number): number {
    const { world } = line;
    const { hints, judge, horizon, me } = this;
    const time = nextInstant(world);
    if (time > horizon) {
      const score = judge.score(line, horizon);
      this.work += judge.work;
      return score;
    }
    const turns = expectedTurns(world, this.survey);
    turns[me] = plan;
    const choosers = this.threats.filter((index) => turns[index] !== NONE);
    for (const index of choosers) {
      const hint = hints.get(slotOf(world, index));
      if (hint !== undefined && mayTake(world.players[index], hint)) turns[index] = hint;
    }
    beta = Math.min(beta, this.play(line, turns, 0, alpha, beta));

    // While the bot rests, the others make too many moves to try them all.
    const resting = world.players[me].timer.due - time > this.survey.periods[me];
    if (resting || line.surprises === 0) return beta;
    for (const index of choosers) {
      const expected = turns[index];
      for (let turn = 1; turn < 4 && alpha < beta && !this.exhausted; turn++) {
        const reply = turns[index] = expected ^ turn;
        if (!mayTake(world.players[index], reply)) continue;
        const worth = this.play(line, turns, 1, alpha, beta);
        if (worth >= beta) continue;
        beta = worth;
        hints.set(slotOf(world, index), reply);
      }
      turns[index] = expected;
    }
    return beta;
  }

  /** Plays one instant, and searches on from there. */
  private play(line: Line, turns: Heading[], surprises: number, alpha: number, beta: number) {
    const { me } = this;
    this.work += WORK_A_SNAKE * turns.length;
    const next = extend(line, turns, surprises, this.survey);
    const ending = this.judge.ending(next.world);
    if (ending !== 0) return ending;
    const hasMoved = next.world.players[me].beats > line.world.players[me].beats;
    return hasMoved ? this.myTurn(next, alpha, beta) : this.theirTurn(next, turns[me], alpha, beta);
  }
}

/** A first move, and what is taken off its worth because no way to live on was found after it. */
interface Option {
  readonly heading: Heading;
  readonly risk: number;
}

function slotOf({ players }: World, index: number): number {
  return players[index].snake.head * players.length + index;
}
