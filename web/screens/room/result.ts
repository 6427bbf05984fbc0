import { html, type TemplateResult } from "lit";
import type { RoomMatch } from "../../play/room/room_match.ts";
import { RESULT } from "../../text/result.ts";
import { LOBBY, TABLE } from "../../text/room.ts";
import { share, watch } from "../actions.ts";
import type { Contest } from "../play/contest.ts";
import { contestResult } from "../play/contest_result.ts";
import "../play/panels.ts";
import { resultCard } from "../play/result_card.ts";
import { whyCalled } from "./commentary.ts";
import { departures, nameOfGuest } from "./seats.ts";
import type { RoomVisit } from "./visit.ts";

/** How the match came out. Its big button starts the next, or tells that a guest is ready. */
export function matchResult(visit: RoomVisit, match: RoomMatch, contest: Contest): TemplateResult {
  const { app, room, record } = visit;
  const card = contestResult(contest);
  const { members, host } = room.state!;
  const isReady = members.some(({ id, ready }) => id === room.me && ready) && !room.isHost;
  const others = members.filter(({ id, ready }) => id !== room.me && ready).map(nameOfGuest);
  const readiness = isReady
    ? `${LOBBY.waitingFor(nameOfGuest(members.find(({ id }) => id === host)!))}.`
    : others.length > 0 && LOBBY.areReady(others);
  const remarks = [whyCalled(room.state!, match), departures(visit), readiness];
  const remark = room.status !== "open" ? LOBBY.reconnecting : remarks.filter(Boolean).join(" ");
  const label = isReady ? LOBBY.ready : match.people.length > 0 ? RESULT.rematch : TABLE.joinIn;
  return resultCard(app, match, {
    ...card,
    body: html`<small role="status" .textContent=${remark}></small> ${card.body}`,
    primary: [label, () => visit.start()],
    others: html`
      <button @click=${() => visit.showLobby()}>${TABLE.lobby}</button>
      <button ?disabled=${!record} @click=${() => watch(app, record!)}>${RESULT.replay}</button>
      <button ?disabled=${!record} @click=${() => share(app, record!)}>${RESULT.share}</button>
      <button @click=${() => visit.leave()}>${TABLE.leave}</button>
    `,
  });
}
