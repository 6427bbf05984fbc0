import { type Heading, NONE } from "../../base/grid.ts";
import type { Sight } from "../sight.ts";
import { crashWorth } from "./crash.ts";
import { Judge } from "./judge.ts";
import type { Level } from "./levels.ts";
import { Position } from "./position.ts";

// Work is counted in cells visited, never in time, so that every machine finds the same move.
/** No deeper search is begun after this much. */
const ENOUGH_WORK = 25_000;
/** A search is dropped part-way after this much, unless it is the first. */
const MAX_WORK = 100_000;
/** About what a move and its undoing cost. */
const WORK_A_MOVE = 10;

/**
 * Iteratively deepened alpha-beta over both snakes' moves, in the order in which they fall due.
 * The bot commits to each move first and the other replies knowing it, so the answer holds however
 * early it is asked for, and however often a faster snake moves in between.
 */
export function searcher(sight: Sight, level: Level): () => Heading {
  const position = new Position(sight);
  const judge = new Judge(position, level);
  const { me, other } = position;
  /** For each snake and cell, the heading that last did best there. Trying it first prunes most. */
  const hints = new Uint8Array(position.until.length * 2);
  let work = 0;
  let depth = 0;
  let fasted = 0;
  let best: Heading = 0;

  const exhausted = () => depth > 1 && work > MAX_WORK;

  function myTurn(ply: number, alpha: number, beta: number): number {
    if (ply === depth) {
      const score = judge.score(depth, fasted);
      work += judge.work;
      return score;
    }
    const slot = me.head * 2;
    const first = ply === 0 ? best : hints[slot];
    for (let turn = 0; turn < 4 && alpha < beta; turn++) {
      const plan = first ^ turn;
      if (!me.mayTake(plan)) continue;
      const worth = theirTurn(plan, ply, alpha, beta);
      if (exhausted()) break;
      if (worth <= alpha) continue;
      alpha = worth;
      hints[slot] = plan;
      if (ply === 0) best = plan;
    }
    return alpha;
  }

  function theirTurn(plan: Heading, ply: number, alpha: number, beta: number): number {
    if (other.due > me.due) return play(plan, NONE, ply, alpha, beta);
    const slot = other.head * 2 + 1;
    const first = hints[slot];
    for (let turn = 0; turn < 4 && alpha < beta && !exhausted(); turn++) {
      const reply = first ^ turn;
      if (!other.mayTake(reply)) continue;
      const worth = play(plan, reply, ply, alpha, beta);
      if (worth >= beta) continue;
      beta = worth;
      hints[slot] = reply;
    }
    return beta;
  }

  /** Plays one instant, at which the bot's plan may not be due yet, and searches on from there. */
  function play(plan: Heading, reply: Heading, ply: number, alpha: number, beta: number): number {
    work += WORK_A_MOVE;
    const iMove = me.due <= other.due;
    const crash = crashWorth(position, iMove ? plan : NONE, reply, level.hunts);
    // Win as soon as possible, and lose as late.
    if (crash !== 0) return crash - Math.sign(crash) * ply;

    const fasting = iMove && fasted === ply && !position.food[position.target(me, plan)];
    if (fasting) fasted++;
    if (iMove) position.move(me, plan);
    if (reply !== NONE) position.move(other, reply);
    const worth = iMove ? myTurn(ply + 1, alpha, beta) : theirTurn(plan, ply, alpha, beta);
    if (reply !== NONE) position.undo(other);
    if (iMove) position.undo(me);
    if (fasting) fasted--;
    return worth;
  }

  return () => {
    position.look();
    judge.prepare(sight);
    hints.fill(0);
    work = 0;
    // The first heading tried wins a tie, which keeps the snake from wriggling for no reason.
    best = Math.max(me.heading, 0);
    for (depth = 1; depth <= level.depth && work < ENOUGH_WORK; depth++) {
      myTurn(0, -Infinity, Infinity);
    }
    return best;
  };
}
