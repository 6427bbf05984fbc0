import { afterMove, choices, scentOf } from "../../core/bots/model/look.ts";
import { type ModelOptions, playMove, worthTaking } from "../../core/bots/model/mod.ts";
import type { Engine } from "../../core/game/engine.ts";

/** Heads for the nearest thing that it wants, by any move that is not fatal at once. It never slips. */
export function playNearest(game: Engine, options: ModelOptions = {}): Engine {
  const { moves = 3000, wanted = worthTaking } = options;
  const { world, world: { board, players: [me] } } = game;
  while (world.status === "playing" && me.beats < moves) {
    const scent = scentOf(board, wanted(world));
    const distance = (heading: number) => {
      const { status, players } = afterMove(world, heading);
      if (status === "lost") return board.size + 1;
      return Math.min(...players.map(({ target }) => scent[target]));
    };
    playMove(
      game,
      choices(world).reduce((best, way) => distance(way) < distance(best) ? way : best),
    );
  }
  return game;
}
