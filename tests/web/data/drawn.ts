import { createLevel, parseLevel } from "../../../core/levels/mod.ts";

export const CORNER = parseLevel(`
  name: Corner
  aims: seconds 5

  ...*
  ..#.
  @...`);
export const QUICK = "UURRR";
export const SLOW = "URDRRUU";

/** Plays one of U D L R, or a full stop for no turn, before each step. */
export function run(level, moves, speed?) {
  const game = createLevel(level, speed);
  for (const move of moves) {
    if (move !== ".") game.steer(0, move);
    game.step();
  }
  return game;
}
