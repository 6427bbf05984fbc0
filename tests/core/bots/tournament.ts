import { DIRECTIONS, type Heading } from "../../../core/base/grid.ts";
import { rival } from "../../../core/bots/rival/mod.ts";
import { createEngine } from "../../../core/game/create.ts";
import type { Engine } from "../../../core/game/engine.ts";
import type { GameOptions } from "../../../core/game/options.ts";
import { baseline } from "./baseline.ts";

export type Entrant = "easy" | "normal" | "hard" | "baseline";
export type Bot = () => Heading;

/** Five minutes at normal speed. A game that lasts longer is a draw. */
const MOVE_CAP = 2000;

export function enter({ world }: Engine, player: number, entrant: Entrant): Bot {
  return entrant === "baseline" ? baseline(world, player) : rival(world, player, entrant);
}

/** Asks each bot just after its previous move, which is when it knows least. */
export function playOut(game: Engine, bots: Bot[], cap = MOVE_CAP): void {
  const { world } = game;
  const goesOn = () => world.players.find(({ out }) => !out)!.beats < cap;
  while (game.status === "playing" && goesOn()) {
    bots.forEach((bot, player) => {
      const { timer, out } = world.players[player];
      if (timer.since === world.time && !out) game.steer(player, DIRECTIONS[bot()]);
    });
    game.step();
  }
}

export interface Match extends Partial<GameOptions> {
  games: number;
  /** The first seed. Each is played once from every seat. */
  seed: number;
  /** How many speed levels above the middle each entrant plays. */
  paces?: number[];
  /** Stands between the game and the first entrant, to time it. */
  watch?: (bot: Bot) => Bot;
}

/** The first entrant's share of the points, and each game's seconds. A draw's point is shared. */
export function playMatch(entrants: Entrant[], match: Match) {
  const { games, seed, paces = [], watch = (bot) => bot, ...options } = match;
  const players = entrants.length as GameOptions["players"] & number;
  const seconds: number[] = [];
  let points = 0;
  for (let round = 0; round < games; round++) {
    const deal = seed + Math.floor(round / players);
    const game = createEngine({ ...options, mode: "duel", players, seed: deal });
    const seat = round % players;
    const bots = entrants.map((_, player) => {
      const entrant = (player - seat + players) % players;
      const pace = paces[entrant] ?? 0;
      for (let n = 0; n < Math.abs(pace); n++) game.changeSpeed(player, pace > 0 ? 1 : -1);
      const bot = enter(game, player, entrants[entrant]);
      return entrant === 0 ? watch(bot) : bot;
    });
    playOut(game, bots);
    const finalists = game.world.players.filter(({ out }) => !out).map(({ index }) => index);
    const winners = game.winner === null ? finalists : [game.winner];
    if (winners.includes(seat)) points += 1 / winners.length;
    seconds.push(game.world.time / 1000);
  }
  return { share: points / games, seconds };
}
