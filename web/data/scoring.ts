import type { Engine } from "../../core/game/engine.ts";
import type { Setup } from "../../core/game/options.ts";
import type { GameContext, Result, Rival } from "./entries.ts";

/** Against a rival only the person's score counts; between friends, the higher of the two. */
export function scoreOf({ world: { players } }: Engine, rival?: Rival): number {
  return rival ? players[0].score : Math.max(...players.map(({ score }) => score));
}

export function isWin({ status, winner }: Engine, rival?: Rival): boolean {
  return rival ? winner === 0 : status === "won";
}

export function summarise(setup: Setup): Result["setup"] {
  const { mode, width, height, speed, players, twists, layout } = setup;
  return { mode, width, height, speed, players: players as 1 | 2, twists, hasLayout: !!layout };
}

/** Names the best that a game competes for, or is empty if there is none. Stored keys use it. */
export function contestOf(setup: Result["setup"], context: Omit<GameContext, "id">): string {
  const { mode, width, height, speed, players, twists, hasLayout } = setup;
  if (hasLayout) return "";
  if (context.daily) return `daily ${context.daily}`;
  const board = `${Math.min(width, height)}x${Math.max(width, height)}`;
  const opponent = players === 1 ? "alone" : context.rival ?? "friend";
  return [mode, board, speed, opponent, ...[...twists].sort()].join(" ");
}
