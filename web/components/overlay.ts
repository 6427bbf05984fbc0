import { html, nothing, type TemplateResult } from "lit";
import type { Board } from "../../core/state/board.ts";
import type { Match } from "../play/match.ts";
import { isTouchScreen } from "../play/plan.ts";
import { gameName } from "../play/words.ts";
import { icon } from "./parts.ts";

// What is written over the board before play.

const FOUR_WAYS = "M9 5l3-3 3 3M19 9l3 3-3 3M9 19l3 3 3-3M5 9l-3 3 3 3M12 12h0";

export function hint(where = "anywhere"): TemplateResult {
  const line = isTouchScreen() ? `Swipe ${where} to start` : "Press an arrow key or WASD to start";
  return html`<p class="hint">${icon(FOUR_WAYS)} ${line}</p>`;
}

/** Names the twists, if there are any. */
export function caption({ game: { setup }, context }: Match): unknown {
  return setup.twists.length > 0
    ? html`<p class="caption">${gameName(setup, context)}</p>`
    : nothing;
}

export function countdown(match: Match): TemplateResult {
  const { board, players } = match.game.world;
  const place = match.game.instants > 0 ? awayFrom(board, players[0].snake.head) : "edge";
  const count = match.phase === "countdown" ? html`<p class="count">${match.count}</p>` : nothing;
  return html`<div class="over ${place}" role="status">${count}</div>`;
}

/** The classes that put something on the side of the board where it does not hide `cell`. */
export function awayFrom(board: Board, cell: number): string {
  const across = board.column(cell) < board.width / 2 ? "east" : "west";
  return `${board.row(cell) < board.height / 2 ? "low" : "high"} ${across}`;
}
