import { type Heading, NONE } from "../../grid.ts";
import type { Sight } from "../sight.ts";
import { type Level, T } from "./levels.ts";
import { Position } from "./position.ts";
import { traceScent } from "./scent.ts";
import { Territory } from "./territory.ts";

const WIN = 1e6;

/** Alpha-beta over both snakes' moves, in the order in which they fall due. */
export function searcher(sight: Sight, level: Level): () => Heading {
  const position = new Position(sight);
  const territory = new Territory(position);
  const scent = new Int32Array(position.until.length);
  const { me, other } = position;
  const { mine, theirs } = territory;
  const killers = new Int8Array(position.until.length * 2);
  let work = 0;
  let depth = 0;
  let fasted = 0;

  function evaluate(): number {
    territory.divide();
    work += mine.count + theirs.count + 20;
    const hunger = fasted < depth
      ? fasted
      : depth + (mine.foods ? mine.nearest : T.far + scent[me.head]);
    return T.meal * (me.score - (level.hunt ? other.score : 0)) - T.hunger * hunger +
      level.room * Math.sqrt(mine.room) - level.hunt * Math.sqrt(theirs.room) +
      (level.hunt
        ? T.foods * (mine.foods - theirs.foods) + T.lead * Math.sign(me.score - other.score)
        : 0) +
      (mine.trapped ? mine.room - T.trap : 0) + (level.hunt && theirs.trapped ? T.trap : 0);
  }

  function myTurn(ply: number, alpha: number, beta: number): number {
    if (ply === depth) return evaluate();
    const key = me.head * 2;
    const first = killers[key];
    for (let turn = 0; turn < 4 && alpha < beta; turn++) {
      const heading = first ^ turn;
      if (!me.mayTake(heading)) continue;
      const value = theirTurn(heading, ply, alpha, beta);
      if (value > alpha) {
        alpha = value;
        killers[key] = heading;
      }
    }
    return alpha;
  }

  function theirTurn(plan: Heading, ply: number, alpha: number, beta: number): number {
    if (depth > 1 && work > T.work) return alpha;
    if (other.due > me.due) return play(plan, NONE, ply, alpha, beta);
    const key = other.head * 2 + 1;
    const first = killers[key];
    for (let turn = 0; turn < 4 && alpha < beta; turn++) {
      const heading = first ^ turn;
      if (!other.mayTake(heading)) continue;
      const value = play(plan, heading, ply, alpha, beta);
      if (value < beta) {
        beta = value;
        killers[key] = heading;
      }
    }
    return beta;
  }

  function play(plan: Heading, reply: Heading, ply: number, alpha: number, beta: number): number {
    work += 5;
    const iMove = me.due <= other.due;
    const theyMove = reply !== NONE;
    const myCell = iMove ? position.target(me, plan) : me.head;
    const theirCell = theyMove ? position.target(other, reply) : other.head;
    const myShed = iMove ? 1 - position.food[myCell] : 0;
    const theirShed = theyMove ? 1 - position.food[theirCell] : 0;
    const iCrash = iMove && position.isTaken(myCell, myShed, theirShed);
    const theyCrash = theyMove && position.isTaken(theirCell, myShed, theirShed);
    const meet = iMove && theyMove &&
      (myCell === theirCell || myCell === other.head && theirCell === me.head);
    if (iCrash && !(theyCrash && level.hunt && me.score > other.score)) return ply - WIN;
    if (meet && !(level.hunt && me.score > other.score)) {
      return ply - WIN * (me.score === other.score ? T.draw : 0.5);
    }
    if (meet || theyCrash) return WIN - ply;

    const before = fasted;
    if (iMove && myShed && fasted === ply) fasted++;
    if (iMove) position.move(me, plan);
    if (theyMove) position.move(other, reply);
    const value = iMove ? myTurn(ply + 1, alpha, beta) : theirTurn(plan, ply, alpha, beta);
    if (theyMove) position.undo(other);
    if (iMove) position.undo(me);
    fasted = before;
    return value;
  }

  return () => {
    position.look();
    traceScent(sight, position, scent);
    killers.fill(0);
    work = 0;
    let best = Math.max(me.heading, 0);
    for (depth = 1; depth <= level.depth && work <= T.work; depth++) {
      let alpha = -Infinity;
      const first = best;
      for (let turn = 0; turn < 4; turn++) {
        const heading = first ^ turn;
        if (!me.mayTake(heading)) continue;
        const value = theirTurn(heading, 0, alpha, Infinity);
        if (depth > 1 && work > T.work) break;
        if (value > alpha) {
          alpha = value;
          best = heading;
        }
      }
    }
    return best;
  };
}
