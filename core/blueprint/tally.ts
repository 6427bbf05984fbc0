import { NONE } from "../base/grid.ts";
import type { Player } from "../state/player.ts";
import type { Twist } from "../state/rules.ts";
import type { World } from "../state/world.ts";
import type { Avoidable, Level } from "./level.ts";

/** Whether a snake's move does what an aim forbids. It is asked just before the snakes move. */
const TOUCHES: Partial<Record<Avoidable, (world: World, player: Player) => boolean>> = {
  toadstool: ({ items }, { moving, target }) =>
    moving && items.at(target)?.kind.name === "toadstool",
  ice: (world, player) => enters(world, player, "ice"),
  arrow: (world, player) => enters(world, player, "arrow"),
  portal: ({ board }, { moving, target, snake, steering }) =>
    moving && target !== board.beside(snake.head, steering.heading),
  edge: ({ board }, { moving, snake, steering }) =>
    moving && board.neighbour(snake.head, steering.heading) === NONE,
  bump: ({ time }, { moving, timer }) => !moving && timer.due === time,
};

function enters({ board }: World, { moving, target }: Player, name: string): boolean {
  return moving && board.tiles.get(target)?.kind.name === name;
}

/**
 * Counts what a level's aims ask about and the world does not hold already: `notes.turns`, and a
 * note for each thing to avoid. It counts nothing else, so that equal positions stay equal.
 */
export function tallying({ aims }: Level): Twist {
  const countsTurns = aims.some(({ kind }) => kind === "turns");
  const avoided = aims.flatMap((aim) => aim.kind === "no" && TOUCHES[aim.thing] ? aim.thing : []);
  return (base) => ({
    plan(world) {
      const { notes, players: [{ steering }] } = world;
      // An arrow or a flip has set the heading by now, so only the player's own turns change it.
      const before = steering.heading;
      base.plan(world);
      if (countsTurns && steering.heading !== before) notes.turns = (notes.turns ?? 0) + 1;
    },
    move(world) {
      for (const thing of avoided) {
        if (world.players.some((player) => TOUCHES[thing]!(world, player))) world.notes[thing] = 1;
      }
      base.move(world);
    },
  });
}
