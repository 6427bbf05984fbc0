import { html, type TemplateResult } from "lit";
import type { Round } from "../../play/round.ts";
import { COMMON } from "../../text/app.ts";
import { PLAY } from "../../text/play.ts";
import { crown, icon, iconButton, ICONS } from "../../ui/parts.ts";
import type { App } from "../app.ts";

// What the games' bars have in common.

export function bestChip({ game, keeper: { best } }: Round): TemplateResult {
  if (game.setup.layout) return note(PLAY.ownBoard);
  const [{ score }] = game.world.players;
  return html`<p class="note best ${best > 0 && score > best ? "beaten" : ""}">${
    crown(Math.max(best, score))
  }</p>`;
}

export function note(words: string): TemplateResult {
  return html`<p class="note" .textContent=${words}></p>`;
}

export function pauseButton({ match }: Round): TemplateResult {
  return html`
    <button class="round" aria-label=${PLAY.pause} ?disabled=${!match.inPlay} @click=${() =>
      match.pause()}>
      ${icon(ICONS.pause)}
    </button>
  `;
}

export function menuButton({ trail }: App): TemplateResult {
  return iconButton(COMMON.menu, "M4 11l8-7 8 7M6 10v9h12v-9", () => trail.show("home"));
}
