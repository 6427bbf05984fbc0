import { DIRECTIONS, type Heading } from "../../../core/base/grid.ts";
import { rival } from "../../../core/bots/rival/mod.ts";
import { sightOf } from "../../../core/bots/sight.ts";
import { createEngine } from "../../../core/game/create.ts";
import type { Engine } from "../../../core/game/engine.ts";
import type { GameOptions } from "../../../core/game/options.ts";
import { baseline } from "./baseline.ts";

export type Entrant = "easy" | "normal" | "hard" | "baseline";
type Bot = () => Heading;

/** Five minutes at normal speed. A game that lasts longer is a draw. */
const MOVE_CAP = 2000;

export function enter(game: Engine, player: number, entrant: Entrant): Bot {
  const sight = sightOf(game.world, player);
  return entrant === "baseline" ? baseline(sight) : rival(sight, entrant);
}

/** Asks each bot just after its previous move, which is when it knows least. */
export function playOut(game: Engine, bots: Bot[], cap = MOVE_CAP): void {
  const { world } = game;
  while (game.status === "playing" && world.players[0].moves < cap) {
    bots.forEach((bot, player) => {
      if (world.players[player].timer.since === world.time) game.steer(player, DIRECTIONS[bot()]);
    });
    game.step();
  }
}

interface Match extends Partial<GameOptions> {
  games: number;
  /** The first seed. Each is played twice, with the sides swapped. */
  seed: number;
  /** How many speed levels above the middle each entrant plays. */
  paces?: [number, number];
  /** Stands between the game and the first entrant, to time it. */
  watch?: (bot: Bot) => Bot;
}

/** The first entrant's share of the points, a draw counting half, and each game's seconds. */
export function playMatch(entrants: [Entrant, Entrant], match: Match) {
  const { games, seed, paces = [0, 0], watch = (bot) => bot, ...options } = match;
  const seconds: number[] = [];
  let points = 0;
  for (let round = 0; round < games; round++) {
    const game = createEngine({ ...options, mode: "duel", seed: seed + (round >> 1) });
    const side = round % 2;
    const bots = [0, 1].map((player) => {
      const pace = paces[player ^ side];
      for (let n = 0; n < Math.abs(pace); n++) game.changeSpeed(player, pace > 0 ? 1 : -1);
      const bot = enter(game, player, entrants[player ^ side]);
      return player === side ? watch(bot) : bot;
    });
    playOut(game, bots);
    points += game.winner === null ? 0.5 : Number(game.winner === side);
    seconds.push(game.world.time / 1000);
  }
  return { share: points / games, seconds };
}
