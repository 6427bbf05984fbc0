import { html, nothing, type TemplateResult } from "lit";
import type { Offline } from "../platform/offline.ts";
import type { Session } from "../play/session.ts";
import { STORAGE } from "../text/storage.ts";
import { iconButton, ICONS } from "./parts.ts";

/** Messages, and the offer of an update. Only a screen between games, or the menu, offers one. */
export function news(session: Session, offline: Offline): TemplateResult {
  const { notices, match: { phase }, page } = session;
  const dismiss = (forget: () => void) =>
    iconButton("Dismiss", ICONS.close, () => {
      forget();
      session.tell("change");
    });
  const notice = (text: string) =>
    html`<p class="notice" role="alert">${text} ${dismiss(() => notices.delete(text))}</p>`;
  const update = html`
    <p class="notice" role="status">
      A new version is ready. <button @click=${() => offline.applyUpdate()}>Update</button>
    </p>
  `;
  const undo = html`
    <p class="notice" role="status">
      ${STORAGE.startedOver}
      <button @click=${() => session.undoStartOver()}>${STORAGE.undo}</button>
      ${dismiss(() => session.keeper.forgetUndo())}
    </p>
  `;
  return html`
    ${[...notices].map(notice)}
    ${session.keeper.canUndo ? undo : nothing}
    ${offline.updateWaiting && (page || phase !== "paused") ? update : nothing}
  `;
}
