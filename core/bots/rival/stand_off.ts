import type { World } from "../../state/world.ts";
import { dice } from "./dice.ts";
import { opponents } from "./habit.ts";
import type { Survey } from "./survey.ts";

/** The moves without a new food after which a game seems to be stuck. */
export const PATIENCE = 30;
/** A head this many moves off may be what keeps the bot from its food. */
const NEAR = 5;
/** It walks away for spells of this many moves, and for this share of them. */
const SPELL = 4;
const AWAY = 0.3;

/**
 * Whether the bot should leave the food alone for a moment. It remembers nothing, so without some
 * chance it would repeat for ever whatever gets it nowhere. `waited` is in its own moves.
 */
export function walksAway(world: World, { me, range }: Survey, waited: number): boolean {
  const { beats, moving, timer } = world.players[me];
  const isHeldUp = beats > 0 && !moving && timer.since === world.time;
  const hasCompany = opponents(world, me).some(({ snake }) => range[snake.head] <= NEAR);
  // With nobody near, the food may just be a long way off.
  const limit = hasCompany ? PATIENCE : world.board.size / 2;
  return (isHeldUp || waited > limit) && dice(Math.floor(beats / SPELL), me, 0, 0) < AWAY;
}
