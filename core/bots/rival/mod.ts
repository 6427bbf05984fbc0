import { type Heading, NONE } from "../../base/grid.ts";
import type { World } from "../../state/world.ts";
import { blindCopy } from "./imagine.ts";
import { LEVELS } from "./levels.ts";
import { Search } from "./search.ts";
import { slips } from "./slip.ts";

/** A Duel opponent. Each call answers with the heading for its next move. */
export function rival(world: World, index: number, level: keyof typeof LEVELS): () => Heading {
  const search = new Search(world.board.size, index, LEVELS[level]);
  return () => {
    const seen = blindCopy(world);
    const me = seen.players[index];
    const ahead = me.steering.heading === NONE ? 0 : me.steering.heading;
    if (seen.status !== "playing" || me.out || slips(seen, me, LEVELS[level])) return ahead;
    return search.choose(seen);
  };
}
