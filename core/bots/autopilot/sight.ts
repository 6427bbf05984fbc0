import { type Heading, NONE } from "../../base/grid.ts";
import type { Snake } from "../../base/snake.ts";
import { periodOf } from "../../engine/instant.ts";
import type { Board } from "../../state/board.ts";
import type { World } from "../../state/world.ts";

/** A live view of what a lone player sees. No generator, food list or queued turn is in its reach. */
export interface Sight {
  readonly board: Board;
  readonly snake: Pick<Snake, "cells" | "head">;
  /** The food's cell, or NONE. */
  readonly food: number;
  /** NONE while the snake stands still. */
  readonly heading: Heading;
  /** The time of its next move, and the time between the moves after that. */
  readonly due: number;
  readonly period: number;
}

export function sightOf(world: World): Sight {
  const { board, items, players: [player] } = world;
  return {
    board,
    snake: player.snake,
    get food() {
      return items.all[0]?.cell ?? NONE;
    },
    get heading() {
      return player.steering.heading;
    },
    get due() {
      return player.timer.due;
    },
    get period() {
      return periodOf(world, player);
    },
  };
}
