/**
 * Computer players. They have their own module so that the first screen never loads them.
 *
 * @module
 */
import { checkOneOf, checkWhole, refuse } from "../base/check.ts";
import { type Direction, DIRECTIONS } from "../base/grid.ts";
import { Engine } from "../game/engine.ts";
import type { Game } from "../game/game.ts";
import { autopilot } from "./autopilot/mod.ts";
import { sightOf } from "./autopilot/sight.ts";
import { rival } from "./rival/mod.ts";

const KINDS = ["autopilot", "easy", "normal", "hard"] as const;

/**
 * A player that sees only the board. Ask it before each of its moves, and steer with the answer.
 * The autopilot is for Classic without twists; the rival's three levels are made for Duel.
 *
 * ```ts
 * import { createGame } from "../mod.ts";
 *
 * const game = createGame({ mode: "classic", seed: 1, width: 6, height: 6 });
 * const bot = createBot(game, 0, "autopilot");
 * while (game.status === "playing") {
 *   game.steer(0, bot.choose());
 *   game.step();
 * }
 * if (game.status !== "won") throw new Error("the autopilot always fills the board");
 * ```
 */
export function createBot(
  game: Game,
  player: number,
  kind: typeof KINDS[number],
): { choose(): Direction } {
  if (!(game instanceof Engine)) refuse("game", "made by createGame", game);
  const { world, setup: { mode, twists, players } } = game;
  checkWhole("player", player, 0, players - 1);
  if (checkOneOf("kind", kind, KINDS) === "autopilot") {
    checkOneOf("the autopilot's mode", mode, ["classic"]);
    if (twists.length > 0) refuse("the autopilot's twists", "empty", twists);
  }
  const choose = kind === "autopilot" ? autopilot(sightOf(world)) : rival(world, player, kind);
  return { choose: () => DIRECTIONS[choose()] };
}
