import type { Heading } from "../../base/grid.ts";
import type { Sight } from "../sight.ts";
import { LEVELS } from "./levels.ts";
import { searcher } from "./search.ts";
import { slips } from "./slip.ts";

/** A Duel opponent. Each call answers with the heading for its next move. */
export function rival(sight: Sight, level: "easy" | "normal" | "hard"): () => Heading {
  const search = searcher(sight, LEVELS[level]);
  return () => slips(sight, LEVELS[level]) ? sight.me.heading : search();
}
