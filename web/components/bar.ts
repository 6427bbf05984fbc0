import { html, type TemplateResult } from "lit";
import type { Match } from "../play/match.ts";
import type { Session } from "../play/session.ts";
import { icon, iconButton, ICONS } from "./parts.ts";

// What the games' status bars have in common.

export function bestChip({ best, match }: Session): TemplateResult {
  const { game } = match;
  if (game.setup.layout) return html`<p class="chip note">Your board</p>`;
  const { score } = game.world.players[0];
  return html`
    <p class="chip best ${best > 0 && score > best ? "beaten" : ""}">
      ${icon(ICONS.best)}<span class="unseen">Best</span> ${Math.max(best, score)}
    </p>
  `;
}

export function pauseButton(match: Match): TemplateResult {
  return html`
    <button
      class="round"
      aria-label="Pause"
      ?disabled=${!match.running}
      @click=${() => match.pause()}
    >${icon(ICONS.pause)}</button>
  `;
}

export function menuButton(session: Session): TemplateResult {
  return iconButton("Menu", "M5 7h14M5 12h14M5 17h14", () => session.openPage("games"));
}
