import { html, nothing, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { adoptStyle } from "../../platform/style.ts";
import type { RoomState } from "../../protocol/room_state.ts";
import { GAME_NAMES } from "../../text/app.ts";
import { LOBBY } from "../../text/room.ts";
import { icon, ICONS } from "../../ui/parts.ts";
import { page } from "../page.ts";
import { guestFields } from "./guest.ts";
import { invitation, joinField, wayBack } from "./invitation.ts";
import style from "./lobby.css" with { type: "text" };
import { chosenOptions, optionFields } from "./options.ts";
import { departures, nameOfGuest, seats } from "./seats.ts";
import type { RoomVisit } from "./visit.ts";

adoptStyle(style);

/** Where people gather before a match. Each sees first what they came to do. */
export function lobby(visit: RoomVisit, state: RoomState): unknown {
  const { app, room } = visit;
  const { options, members, lineup } = state;
  const [invite, party, guest] = [
    invitation(visit),
    seats(visit, state),
    guestFields(visit, state),
  ];
  const join = members.length === 1 ? html`${wayBack(visit)} ${joinField(visit)}` : nothing;
  const body = room.isHost
    ? html`${join} ${invite} ${party} ${guest} ${optionFields(visit, options)}`
    : html`${party} ${guest} ${chosenOptions(options)} ${invite}`;
  const remarks = [departures(visit), room.isHost && lineup.length < 2 && LOBBY.alone].filter(
    Boolean,
  );
  const note = remarks.length > 0 && html`<small .textContent=${remarks.join(" ")}></small>`;
  return keyed(visit, page(app, GAME_NAMES.together, body, foot(visit, state), note));
}

function foot(visit: RoomVisit, { members, host }: RoomState): TemplateResult {
  const { room } = visit;
  if (room.status !== "open") return waiting(LOBBY.reconnecting);
  if (!room.isHost) {
    return waiting(LOBBY.waitingFor(nameOfGuest(members.find(({ id }) => id === host)!)));
  }
  const start = () => visit.start();
  return html`<button class="primary" @click=${start}>${icon(ICONS.play)} ${LOBBY.start}</button>`;
}

function waiting(words: string): TemplateResult {
  return html`<p class="waiting" role="status" .textContent=${words}></p>`;
}
