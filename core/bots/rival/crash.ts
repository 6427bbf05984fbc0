import { type Heading, NONE } from "../../base/grid.ts";
import type { Position } from "./position.ts";

// How a game can end, beyond any score of the judge's. Both snakes crash only if the other picks
// the same moment, so that risk is better than a crash of the bot's own.
const WON = 1e6;
const DRAWN = -1e4;
const LOST_TOGETHER = -5e5;
const LOST = -1e6;

/** The worth of the crash that these moves end in, or 0. A snake that is not due is given NONE. */
export function crashWorth(
  position: Position,
  mine: Heading,
  theirs: Heading,
  hunts: boolean,
): number {
  const { me, other, food } = position;
  const iMove = mine !== NONE;
  const theyMove = theirs !== NONE;
  const myCell = iMove ? position.target(me, mine) : me.head;
  const theirCell = theyMove ? position.target(other, theirs) : other.head;
  const iShed = iMove ? 1 - food[myCell] : 0;
  const theyShed = theyMove ? 1 - food[theirCell] : 0;
  const headOn = iMove && theyMove &&
    (myCell === theirCell || (myCell === other.head && theirCell === me.head));
  const iCrash = headOn || (iMove && position.isTaken(myCell, iShed, theyShed));
  const theyCrash = headOn || (theyMove && position.isTaken(theirCell, iShed, theyShed));

  if (!iCrash) return theyCrash ? WON : 0;
  if (!theyCrash) return LOST;
  if (me.score < other.score) return LOST_TOGETHER;
  return hunts && me.score > other.score ? WON : DRAWN;
}
