// What is said under the board while a room's match is on.
import { html, nothing, type TemplateResult } from "lit";
import type { RoomMatch } from "../../play/room/room_match.ts";
import type { RoomState } from "../../protocol/room_state.ts";
import { LOBBY, TABLE } from "../../text/room.ts";
import { figure } from "../../ui/parts.ts";
import type { Contest } from "../play/contest.ts";
import { contestResult } from "../play/contest_result.ts";
import { outNews } from "../play/entrants.ts";
import { isAway, nameOfGuest } from "./seats.ts";
import type { RoomVisit } from "./visit.ts";

/** The one thing that most needs saying. */
export function commentary(
  { room, isLeaving }: RoomVisit,
  match: RoomMatch,
  contest: Contest,
): unknown {
  const { seats, player } = match.round;
  const isWatching = player === undefined;
  // The question of leaving stands beside a countdown or a result, and never in its place.
  const question = isLeaving ? TABLE.tapAgain : "";
  if (room.status !== "open") {
    return html`${hint(isWatching ? LOBBY.reconnecting : TABLE.reconnecting)} ${remark(question)}`;
  }
  if (match.phase === "countdown") {
    return html`<div class="beside"><p class="count">${figure(match.count)}</p> ${
      remark(question)
    }</div>`;
  }
  if (match.phase === "ended") {
    const next = question || whyCalled(room.state!, match) ||
      (room.state!.match?.over ? "" : TABLE.next);
    return html`${hint(contestResult(contest).title)} ${remark(next)}`;
  }
  if (isLeaving) {
    return html`${hint(question)} ${remark(isWatching ? TABLE.goesOn : TABLE.noPause)}`;
  }
  const away = seats.filter((seat, index) =>
    isAway(room.state!, seat) && !match.game.world.players[index].out
  );
  const absence = away.length > 0 ? TABLE.away(away.map(nameOfGuest)) : "";
  const [news, aside] = [outNews(contest), isWatching ? TABLE.watching : absence];
  return html`${news ? hint(news) : nothing} ${remark(aside)}`;
}

export function whyCalled(state: RoomState, { round }: RoomMatch): string {
  const reason = round.result?.called && state.match?.calledFor;
  return reason ? TABLE.called[reason] : "";
}

function hint(words: string): TemplateResult {
  return html`<p class="hint" .textContent=${words}></p>`;
}

function remark(words: string): unknown {
  return words ? html`<small .textContent=${words}></small>` : nothing;
}
