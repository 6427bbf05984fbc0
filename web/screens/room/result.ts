import { html, type TemplateResult } from "lit";
import type { RoomMatch } from "../../play/room/room_match.ts";
import { RESULT } from "../../text/result.ts";
import { LOBBY, TABLE } from "../../text/room.ts";
import { share, watch } from "../actions.ts";
import { type Contest, contestResult } from "../play/entrants.ts";
import "../play/panels.ts";
import { resultCard } from "../play/result_card.ts";
import type { RoomVisit } from "./visit.ts";

/** How the match came out. Anyone's tap on its big button starts the next. */
export function matchResult(visit: RoomVisit, match: RoomMatch, contest: Contest): TemplateResult {
  const { app, room, record } = visit;
  const card = contestResult(contest);
  const remark = room.status !== "open"
    ? LOBBY.reconnecting
    : match.round.result?.called
    ? TABLE.called
    : "";
  return resultCard(app, match, {
    ...card,
    body: html`<small role="status" .textContent=${remark}></small> ${card.body}`,
    primary: [match.people.length > 0 ? RESULT.rematch : TABLE.joinIn, () => visit.start()],
    others: html`
      <button @click=${() => visit.showLobby()}>${TABLE.lobby}</button>
      <button ?disabled=${!record} @click=${() => watch(app, record!)}>${RESULT.replay}</button>
      <button ?disabled=${!record} @click=${() => share(app, record!)}>${RESULT.share}</button>
      <button @click=${() => visit.leave()}>${TABLE.leave}</button>
    `,
  });
}
