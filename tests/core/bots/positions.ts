import { createBot } from "../../../core/bots/mod.ts";
import { assertEquals } from "../../assert.ts";
import { start } from "../support/picture.ts";

export const LEVELS = ["easy", "normal", "hard"];

/** Heads each snake the way its body points. */
export function underWay(game) {
  for (const { snake, steering } of game.world.players) {
    if (snake.length > 1) {
      steering.heading = game.world.board.headingBetween(snake.at(1), snake.head);
    }
  }
  return game;
}

export const duel = (picture, options?) => underWay(start("duel", picture, options));
export const choice = (game, level, player = 0) => createBot(game, player, level).choose();

export function assertAllAnswer(game, direction) {
  for (const level of LEVELS) assertEquals(choice(game, level), direction, level);
}
