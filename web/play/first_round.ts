// The least that it takes to play: a round, and the makings of plain Classic.
import { openGame } from "../../core/game/open.ts";
import { checkSetup } from "../../core/game/setup.ts";
import { RECORD_VERSION } from "../../core/game/record.ts";
import { classic } from "../../core/rules/classic.ts";
import { newId } from "../data/id.ts";
import type { Store } from "../data/store.ts";
import { Keeper } from "./keeper.ts";
import { optionsOf, type Plan } from "./plan.ts";
import type { Makings } from "./round.ts";

export { Round } from "./round.ts";

/** For a plan that `isPlain`. makings.ts takes any. */
export function makePlain(store: Store, plan: Plan): Makings {
  const game = openGame(checkSetup(optionsOf(plan)), classic, RECORD_VERSION);
  const keeper = new Keeper(store, game, { id: newId() });
  return { plan, keeper, seaters: [] };
}
