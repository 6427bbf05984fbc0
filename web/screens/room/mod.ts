// Everything that a player sees of a room.
import { html } from "lit";
import { adoptStyle } from "../../platform/style.ts";
import { GAME_NAMES } from "../../text/app.ts";
import { LOBBY } from "../../text/room.ts";
import type { App } from "../app.ts";
import { page } from "../page.ts";
import { lobby } from "./lobby.ts";
import { lostPage, refusalPage } from "./refusal.ts";
import style from "./room.css" with { type: "text" };
import { table } from "./table.ts";
import { RoomVisit } from "./visit.ts";

adoptStyle(style);

export function roomScreen(app: App): unknown {
  const visit = RoomVisit.at(app);
  const { room: { refusal, isLost, state }, shown } = visit;
  if (refusal) return refusalPage(visit, refusal);
  if (isLost) return lostPage(visit);
  if (shown) return table(visit, shown);
  if (state) return lobby(visit, state);
  return page(
    app,
    GAME_NAMES.together,
    html`<p class="empty" role="status">${LOBBY.connecting}</p>`,
  );
}
