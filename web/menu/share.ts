import { html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { until } from "lit/directives/until.js";
import type { GameRecord } from "../../core/game/record.ts";
import { makeLink } from "../share/link.ts";
import type { MenuContext } from "./context.ts";
import { dailyShare } from "./daily.ts";
import { homeAddress } from "./formats.ts";
import "./share_box.ts";

/** Shares the replay on screen, or else the game that has just ended. */
export function sharePage({ session }: MenuContext): TemplateResult {
  const { replay, match: { game, context: { daily } }, store } = session;
  return html`
    ${daily && !replay ? dailyShare(store, daily, game.world.players[0].score) : nothing}
    ${guard([replay ?? game], () => until(linkBox(replay ?? game.record())))}
  `;
}

async function linkBox(record: GameRecord): Promise<TemplateResult> {
  try {
    const link = await makeLink(record, homeAddress());
    const isLocal = ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname);
    return html`
      <snake-share-box label="Link to the replay" noun="link" .text=${link}></snake-share-box>
      <small>
        The whole game is inside the link, and nothing is uploaded.
        ${isLocal ? "This copy of Snake is local, so its links open only on this device." : nothing}
      </small>
    `;
  } catch (error) {
    return html`<p class="error" role="alert">${(error as Error).message}</p>`;
  }
}
