/**
 * Plays plain Classic until the board is full. docs/autopilot.md explains why it cannot lose.
 *
 * @module
 */
import { type Heading, NONE, opposite } from "../../base/grid.ts";
import { Atlas } from "./atlas.ts";
import type { Sight } from "./sight.ts";
import { survive } from "./survive.ts";

/** Gives the next move. Asking again before the snake has moved gives the same answer. */
export function autopilot(sight: Sight): () => Heading {
  const { board, snake } = sight;
  const atlas = new Atlas(board);
  let route: number[] = [];
  /** Where in the route the head was when last seen, when it was due to move, and the food then. */
  let step = 0;
  let due = NaN;
  let food = NONE;

  /** Keeps the route if the snake has made no move but the planned one, and plans anew if not. */
  function catchUp(): void {
    const foodNow = sight.food;
    const moves = sight.due === due ? 0 : 1;
    const asPlanned = sight.due === due + moves * sight.period && foodNow === food &&
      snake.head === route[step + moves] && step + moves + 1 < route.length;
    due = sight.due;
    food = foodNow;
    step = asPlanned ? step + moves : 0;
    if (!asPlanned) route = plan();
  }

  function plan(): number[] {
    const body = snake.cells();
    // Steering ignores a reversal. A layout can give a heading that the body does not point in.
    const heading = sight.heading === NONE && body.length > 1
      ? board.headingBetween(body[1], body[0])
      : sight.heading;
    const barred = body.length > 1 ? opposite(heading) : NONE;
    const planned = atlas.plannerFor(body)?.route(body, food);
    if (planned && board.headingBetween(body[0], planned[1]) !== barred) return planned;
    const cell = survive(board, body, food, barred);
    return cell === NONE ? [] : [body[0], cell];
  }

  return () => {
    catchUp();
    // With no move left, any heading is as good as another.
    return route.length > 0 ? board.headingBetween(route[step], route[step + 1]) : 0;
  };
}
