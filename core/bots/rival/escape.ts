import type { Heading } from "../../base/grid.ts";
import type { Player } from "../../state/player.ts";
import type { World } from "../../state/world.ts";
import { expectedTurns, opponents } from "./habit.ts";
import { aheadOf, imagine, mayTake } from "./imagine.ts";
import type { Survey } from "./survey.ts";

/** It gives up after trying this many moves for each that it has to survive. */
const TRIES_A_MOVE = 8;

/**
 * Whether the bot finds a way to stay alive for `moves` moves, beginning with `first`, while the
 * others keep to their habits. One line is cheap, so this sees much further than the search: it
 * finds the dangers that are in the rules, and that a flood of the board knows nothing of.
 */
export function findsEscape(start: World, first: Heading, moves: number, survey: Survey): boolean {
  const { me } = survey;
  /** Lines that bring the head to one cell on one move and heading count as one. */
  const visited = new Set<number>();
  let tries = moves * TRIES_A_MOVE;

  function survives(before: World, heading: Heading, left: number): boolean {
    tries--;
    const world = afterMove(before, heading, survey);
    const player = world.players[me];
    if (player.crash || world.status === "lost") return world.winner === me;
    if (world.status !== "playing") return true;
    if (isAtMercy(start, player, survey)) return false;
    // A move that the ground makes for it is not counted, so it sees to the end of a slide.
    if (!player.steering.carried && --left === 0) return true;
    const ahead = aheadOf(player);
    const place = (left * world.board.size + player.snake.head) * 4 + ahead;
    if (visited.has(place)) return false;
    visited.add(place);
    for (let turn = 0; turn < 4 && tries > 0; turn++) {
      if (mayTake(player, ahead ^ turn) && survives(world, ahead ^ turn, left)) return true;
    }
    return false;
  }

  return survives(start, first, moves);
}

/** Whether it cannot turn, and another snake could have got in its way since the start. */
function isAtMercy(start: World, player: Player, { me, periods }: Survey): boolean {
  const { board } = start;
  return player.steering.carried &&
    opponents(start, me).some(({ snake, timer, index }) =>
      board.distance(snake.head, board.next(player.snake.head, player.steering.heading)) <=
        1 + (player.timer.due - timer.due) / periods[index]
    );
}

/** Plays on until the bot has had its next turn, or can have none. */
function afterMove(world: World, heading: Heading, survey: Survey): World {
  const { me } = survey;
  const { beats } = world.players[me];
  while (
    world.status === "playing" && !world.players[me].out && world.players[me].beats === beats
  ) {
    const turns = expectedTurns(world, survey);
    turns[me] = heading;
    world = imagine(world, turns);
  }
  return world;
}
