import { createEngine } from "../game/create.ts";
import type { Targets } from "../game/daily_medals.ts";
import type { Setup } from "../game/options.ts";
import { playModel } from "./model/mod.ts";

const GAMES = 16;
/** Two minutes at normal speed, so that gold never asks for a long sitting. */
const MOVES = 800;
/** Gold is the score that the model reaches in this many of its games. */
const GOLDEN_GAMES = 4;
/** For a board that the model cannot cope with. It also keeps the three targets apart. */
const LEAST_GOLD = 12;

/**
 * The scores that earn a board's medals. Bronze and silver are shares of gold, since the model's
 * worse games end at a slip, and say little about the board.
 */
export function setTargets(setup: Setup): Targets {
  const scores = Array.from(
    { length: GAMES },
    (_, seed) => playModel(createEngine(setup), seed, { moves: MOVES }).world.players[0].score,
  );
  const gold = Math.max(LEAST_GOLD, scores.sort((a, b) => b - a)[GOLDEN_GAMES - 1]);
  return [Math.round(gold * 0.3), Math.round(gold * 0.6), gold];
}
