// Plans that follow from a game that has been played.
import type { Setup } from "../../core/game/options.ts";
import { duelBoard } from "../../core/rules/catalog.ts";
import type { GameContext } from "../data/types.ts";
import { BOARDS, type Plan } from "./plan.ts";

/** The plan for more games like a saved one. A daily challenge, a level or a race keeps its seed. */
export function planLike(setup: Setup, context: Omit<GameContext, "id">): Plan {
  const { rival, seats, daily, practice, ghost, series, level } = context;
  const repeats = !!(daily || ghost || setup.level);
  const options = { ...setup, seed: repeats ? setup.seed : undefined };
  const sides = String([setup.width, setup.height].sort((a, b) => a - b));
  const stock = [...Object.values(BOARDS), duelBoard(setup.players).reverse()];
  const isStock = setup.mode === "chase" || stock.some((board) => String(board) === sides);
  const turns = !repeats && !setup.layout && isStock;
  const own = !!setup.layout && !ghost;
  return {
    options,
    rival,
    seats,
    daily,
    practice,
    ghost,
    level,
    turns,
    own,
    target: series?.target,
  };
}

/** The plan for the game after this plan's: with a seed of its own, unless it is one to repeat. */
export function planAfter(plan: Plan, watch: boolean): Plan {
  const seed = plan.daily || plan.ghost || plan.level ? plan.options.seed : undefined;
  const isSame = seed === plan.options.seed && watch === !!plan.watch;
  return isSame ? plan : { ...plan, options: { ...plan.options, seed }, watch };
}

/** Whether a plan is one that a game's sheet could have made, so that its options now apply. */
export function followsSheet({ turns, watch }: Plan): boolean {
  return !!turns && !watch;
}

/** Whether a tally from one plan still means something under the other. */
export function hasSamePlayers(a: Plan, b: Plan): boolean {
  return a.options.mode === b.options.mode && a.options.players === b.options.players &&
    a.rival === b.rival && String(a.seats) === String(b.seats);
}
