import { html, nothing, type TemplateResult } from "lit";
import { icon } from "../components/parts.ts";
import type { Installer } from "../platform/install.ts";
import type { OfflineState } from "../platform/offline.ts";
import type { MenuContext } from "./context.ts";

const STATES: Record<OfflineState, string> = {
  ready: "Ready offline",
  pending: "Storing the game on this device…",
  insecure: "This address is plain HTTP. You can play, but installing and offline play need HTTPS.",
  unsupported: "This browser or private window cannot store the game, so it needs a connection.",
  failed: "The game could not be stored on this device. That needs a connection, free space, " +
    "and HTTPS with a certificate that this device trusts.",
};

const WAYS: Partial<Record<Installer["way"], string>> = {
  ios: "To install, tap Share, then Add to Home Screen. The installed app keeps its own scores: " +
    "move them with Export and Import in Settings.",
  "browser-menu": "To install, look for Install or Add to Home screen in the browser’s menu.",
};

export function installButton({ installer }: MenuContext): unknown {
  if (installer.way !== "button") return nothing;
  return html`<button class="primary" @click=${() => installer.prompt()}>Install</button>`;
}

/** Whether the game works offline, and how to put it on the home screen or why that cannot be. */
export function installing({ offline: { state }, installer }: MenuContext): TemplateResult {
  const steps = (state === "ready" || state === "pending") && WAYS[installer.way];
  return html`
    <p class="state" role="status">
      ${state === "ready" ? icon("M5 13l4 4 10-10") : nothing} ${STATES[state]}
    </p>
    ${steps ? html`<small>${steps}</small>` : nothing}
  `;
}
