import { html, nothing, type TemplateResult } from "lit";
import { COMMON } from "../text/app.ts";
import { iconButton, ICONS } from "../ui/parts.ts";
import type { App } from "./app.ts";

/** Messages for the player, and unless that would interrupt a game, the offer of an update. */
export function news(app: App, offersUpdate = true): TemplateResult {
  const { notices, offline } = app;
  const notice = (text: string) => {
    const dismiss = () => {
      notices.delete(text);
      app.redraw();
    };
    return html`<p class="notice" role="alert">${text} ${
      iconButton(COMMON.dismiss, ICONS.close, dismiss)
    }</p>`;
  };
  const update = html`
    <p class="notice" role="status">
      ${COMMON.updateReady} <button @click=${() => offline.applyUpdate()}>${COMMON.update}</button>
    </p>
  `;
  return html`
    <div class="news">
      ${[...notices].map(notice)} ${offersUpdate && offline.updateWaiting ? update : nothing}
    </div>
  `;
}
