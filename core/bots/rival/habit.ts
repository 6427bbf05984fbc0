import { type Heading, NONE } from "../../base/grid.ts";
import { nextInstant } from "../../engine/instant.ts";
import type { Player } from "../../state/player.ts";
import type { World } from "../../state/world.ts";
import { mayTake } from "./imagine.ts";
import type { Survey } from "./survey.ts";

/** What each opponent is expected to do at the next instant. NONE for the bot, and any not due. */
export function expectedTurns(world: World, survey: Survey): Heading[] {
  const time = nextInstant(world);
  return world.players.map((player) =>
    player.index !== survey.me && player.timer.due === time && isUnderWay(player)
      ? habit(world, player, survey)
      : NONE
  );
}

/** The other snakes that are still on the board. */
export function opponents({ players }: World, me: number): Player[] {
  return players.filter(({ index, out }) => index !== me && !out);
}

/** A snake that has yet to set off is taken for an obstacle that will stay where it is. */
export function isUnderWay({ out, steering }: Player): boolean {
  return !out && steering.heading !== NONE;
}

/** The move of a player who does not think: to an open cell, towards food, and straight if equal. */
function habit({ board }: World, player: Player, { links, scent }: Survey): Heading {
  const { snake, steering: { heading: ahead } } = player;
  let best = ahead;
  let nearest = Infinity;
  for (let turn = 0; turn < 4; turn++) {
    const heading = ahead ^ turn;
    const cell = links[snake.head * 4 + heading];
    const isOpen = !board.solid.has(cell) && !board.occupancy.has(cell);
    if (!isOpen || scent[cell] >= nearest || !mayTake(player, heading)) continue;
    best = heading;
    nearest = scent[cell];
  }
  return best;
}
