import type { Heading } from "../base/grid.ts";
import type { Snake } from "../base/snake.ts";
import { periodOf } from "../engine/instant.ts";
import type { Board } from "../state/board.ts";
import type { Player } from "../state/player.ts";
import type { World } from "../state/world.ts";

/** A live view of what a player sees. No generator, food list or queued turn is within its reach. */
export interface Sight {
  readonly board: Board;
  readonly food: readonly number[];
  readonly me: SeenSnake;
  readonly other: SeenSnake | null;
}

export interface SeenSnake {
  readonly snake: Pick<Snake, "at" | "head" | "tail" | "length">;
  /** NONE while it stands still. */
  readonly heading: Heading;
  readonly score: number;
  /** The time of its next move, and the time between the moves after that. */
  readonly due: number;
  readonly period: number;
}

export function sightOf(world: World, index: number): Sight {
  const { board, items, players } = world;
  const other = players[1 - index];
  return {
    board,
    get food() {
      return items.all.filter(({ kind }) => kind.isFood).map(({ cell }) => cell);
    },
    me: see(world, players[index]),
    other: other ? see(world, other) : null,
  };
}

function see(world: World, player: Player): SeenSnake {
  return {
    snake: player.snake,
    get heading() {
      return player.steering.heading;
    },
    get score() {
      return player.score;
    },
    get due() {
      return player.timer.due;
    },
    get period() {
      return periodOf(world, player);
    },
  };
}
