import type { Heading } from "../base/grid.ts";
import type { Player } from "../state/player.ts";
import type { Twist } from "../state/rules.ts";
import type { World } from "../state/world.ts";

/** The periods that a snake rests after a flip, so that its player can find the new head. */
const REST = 4;

/** Head and tail change places at each food. */
export const flip: Twist = (base) => ({
  eat(world) {
    base.eat(world);
    const { players } = world;
    for (let i = 0; i < players.length; i++) if (players[i].fed) turnRound(world, players[i]);
  },
  period: (world, player) => base.period(world, player) * (player.fed ? REST : 1),
});

function turnRound(world: World, player: Player): void {
  const { snake, steering, index } = player;
  snake.reverse();
  const ahead = world.board.headingBetween(snake.at(1), snake.head);
  // Turns that were meant for the other end would be fatal at this one.
  steering.reset(wayOn(world, snake.head, ahead), ahead);
  world.journal.add({ type: "reversed", player: index });
}

/** The way that the body points. If that is barred, a side that is open: right before left. */
function wayOn({ board }: World, head: number, ahead: Heading): Heading {
  const isOpen = (heading: Heading) => {
    const cell = board.next(head, heading);
    return !board.stops(cell) && !board.occupancy.has(cell);
  };
  return [ahead, (ahead + 1) % 4, (ahead + 3) % 4].find(isOpen) ?? ahead;
}
