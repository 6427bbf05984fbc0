// What is said under the board while a room's match is on.
import { html, nothing, type TemplateResult } from "lit";
import type { RoomMatch } from "../../play/room/room_match.ts";
import { LOBBY, TABLE } from "../../text/room.ts";
import { figure } from "../../ui/parts.ts";
import { type Contest, contestResult, outNews } from "../play/entrants.ts";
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
  if (isLeaving) return hint(isWatching ? TABLE.goesOn : TABLE.noPause);
  if (room.status !== "open") return hint(isWatching ? LOBBY.reconnecting : TABLE.reconnecting);
  if (match.phase === "countdown") return html`<p class="count">${figure(match.count)}</p>`;
  if (match.phase === "ended") {
    const next = match.round.result?.called
      ? TABLE.called
      : room.state?.match?.over
      ? ""
      : TABLE.next;
    return html`${hint(contestResult(contest).title)} ${remark(next)}`;
  }
  const away = seats.filter((seat, index) =>
    isAway(room.state!, seat) && !match.game.world.players[index].out
  );
  const absence = away.length > 0 ? TABLE.away(away.map(nameOfGuest)) : "";
  const [news, aside] = [outNews(contest), isWatching ? TABLE.watching : absence];
  return html`${news ? hint(news) : nothing} ${remark(aside)}`;
}

function hint(words: string): TemplateResult {
  return html`<p class="hint" .textContent=${words}></p>`;
}

function remark(words: string): unknown {
  return words ? html`<small .textContent=${words}></small>` : nothing;
}
