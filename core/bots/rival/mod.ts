import type { Heading } from "../../base/grid.ts";
import type { World } from "../../state/world.ts";
import { aheadOf, blindCopy } from "./imagine.ts";
import { LEVELS } from "./levels.ts";
import { Search } from "./search.ts";
import { slips } from "./slip.ts";

/** A Duel opponent. Each call answers with the heading for its next move. */
export function rival(world: World, index: number, level: keyof typeof LEVELS): () => Heading {
  const search = new Search(world.board.size, index, LEVELS[level]);
  return () => {
    const seen = blindCopy(world);
    const me = seen.players[index];
    if (seen.status !== "playing" || me.out) return aheadOf(me);
    seen.rules.advise?.(seen, me);
    return slips(seen, me, LEVELS[level]) ? aheadOf(me) : search.choose(seen);
  };
}
