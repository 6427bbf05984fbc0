import type { Direction, Game } from "../../core/mod.ts";
import { survey } from "./land.ts";

const DEPTH = 2;
const WIN = 1e6;

export default function choose(game: Game, me: number): Direction {
  return search(game, me, DEPTH, Infinity).direction;
}

/** Our best move, if the other snake makes its best reply. A worth of `enough` ends the search. */
function search(game: Game, me: number, depth: number, enough: number) {
  const foe = game.snapshot().snakes.findIndex(({ crashed }, other) => other !== me && !crashed);
  const replies = game.moves(foe);
  let best = { direction: "U" as Direction, worth: -Infinity };
  for (const { direction } of game.moves(me)) {
    let worth = Infinity;
    for (const reply of replies) {
      const next = game.clone();
      next.steer(me, direction);
      next.steer(foe, reply.direction);
      next.runUntilChoice(me);
      worth = Math.min(worth, judge(next, me, depth - 1, worth));
      if (worth <= best.worth) break;
    }
    if (worth > best.worth) best = { direction, worth };
    if (worth >= enough) break;
  }
  return best;
}

function judge(game: Game, me: number, depth: number, enough: number): number {
  const position = game.snapshot();
  // The depth that is left makes it win soon and lose late.
  if (position.winner === me) return WIN + depth;
  if (game.status !== "playing" || position.snakes[me].crashed) return -WIN - depth;
  if (depth > 0) return search(game, me, depth, enough).worth;
  const { mine, theirs, toFood } = survey(position, me);
  return mine - theirs + 60 * position.snakes[me].score - 3 * toFood;
}
