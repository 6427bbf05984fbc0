import { type Challenge, challengeOf } from "../../core/game/daily_version.ts";
import type { Engine } from "../../core/game/engine.ts";
import type { Setup } from "../../core/game/options.ts";
import type { Best, GameContext, Lineup, Occupant, Result, Series, Summary } from "./types.ts";

/** Who steers each snake. */
export function seatsOf({ rival, seats }: Lineup, players: number): Occupant[] {
  return Array.from({ length: players }, (_, n) => seats?.[n] ?? (n === 1 && rival || "person"));
}

/** The highest score of any person. A rival's never counts. */
export function scoreOf(game: Engine, lineup: Lineup): number {
  return Math.max(...people(game, lineup).map(({ score }) => score));
}

/** How many foods the people in a game ate. */
export function eatenIn(game: Engine, lineup: Lineup): number {
  return people(game, lineup).reduce((total, { eaten }) => total + eaten, 0);
}

function people({ world: { players } }: Engine, lineup: Lineup) {
  const seats = seatsOf(lineup, players.length);
  return players.filter(({ index }) => seats[index] === "person");
}

/** Between friends alone, nobody has beaten the game. */
export function isWin(game: Engine, lineup: Lineup): boolean {
  const all = people(game, lineup);
  if (all.length === game.world.players.length) return game.status === "won";
  return all.some(({ index }) => index === game.winner);
}

export function roundsOf(series?: Series): number {
  return series?.wins.reduce((rounds, wins) => rounds + wins, series.draws) ?? 0;
}

/** The id of a best that a game sets before it has ended. Release 1.0 would drop a flag. */
export function interimId({ id }: GameContext, score: number): string {
  return `${id} ${score}`;
}

export function isInterim({ id, context, score }: Result): boolean {
  return id === interimId(context, score);
}

export function summarise(setup: Setup): Summary {
  const { mode, width, height, speed, players, twists, layout, level } = setup;
  return { mode, width, height, speed, players, twists, hasLayout: !!(layout ?? level) };
}

export function dailyContest({ date, version }: Challenge): string {
  return version === 1 ? `daily ${date}` : `daily ${date} v${version}`;
}

/** Names the best that a game competes for, or is empty if there is none. Stored keys use it. */
export function contestOf(setup: Summary, context: Omit<GameContext, "id">): string {
  const { mode, width, height, speed, players, twists, hasLayout } = setup;
  if (hasLayout || context.practice) return "";
  if (context.daily) return dailyContest(challengeOf(context.daily, setup));
  const board = `${Math.min(width, height)}x${Math.max(width, height)}`;
  const opponent = players === 1 ? "alone" : context.rival ?? "friend";
  // Who sits where makes no difference to how hard it is.
  const company = players > 2 ? seatsOf(context, players).sort().join("+") : opponent;
  return [mode, board, speed, company, ...[...twists].sort()].join(" ");
}

/** Whether a result takes the place of the best that its contest has now. */
export function beats({ setup, context, score }: Best, held?: Best): boolean {
  if (!contestOf(setup, context) || context.assisted) return false;
  // A daily score of 0 is kept, since it counts toward the streak.
  return score > (held?.score ?? (context.daily ? -1 : 0));
}
