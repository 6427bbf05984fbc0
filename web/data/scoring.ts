import { type Challenge, challengeOf } from "../../core/game/daily_version.ts";
import type { Engine } from "../../core/game/engine.ts";
import type { Setup } from "../../core/game/options.ts";
import type { Best, GameContext, Result, Rival, Series, Summary } from "./types.ts";

/** Against a rival only the person's score counts; between friends, the highest. */
export function scoreOf(game: Engine, rival?: Rival): number {
  return Math.max(...people(game, rival).map(({ score }) => score));
}

/** How many foods the people in a game ate. */
export function eatenIn(game: Engine, rival?: Rival): number {
  return people(game, rival).reduce((total, { eaten }) => total + eaten, 0);
}

function people({ world: { players } }: Engine, rival?: Rival) {
  return rival ? players.slice(0, 1) : players;
}

export function isWin({ status, winner }: Engine, rival?: Rival): boolean {
  return rival ? winner === 0 : status === "won";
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
  const crowd = players > 2 ? [players] : [];
  return [mode, board, speed, opponent, ...crowd, ...[...twists].sort()].join(" ");
}

/** Whether a result takes the place of the best that its contest has now. */
export function beats({ setup, context, score }: Best, held?: Best): boolean {
  if (!contestOf(setup, context) || context.assisted) return false;
  // A daily score of 0 is kept, since it counts toward the streak.
  return score > (held?.score ?? (context.daily ? -1 : 0));
}
