import { html, nothing, type TemplateResult } from "lit";
import { icon } from "../components/parts.ts";
import { isIos, isStandalone } from "../platform/device.ts";
import type { OfflineState } from "../platform/offline.ts";
import type { MenuContext } from "./context.ts";

/** A few words for the menu's heading, and what there is to add to them. */
const STATES: Record<OfflineState, [brief: string, reason?: string]> = {
  ready: ["Ready offline"],
  pending: ["Storing on this device…"],
  insecure: [
    "Installing needs HTTPS",
    "This address is plain HTTP. You can play, but browsers neither install nor store such a page.",
  ],
  unsupported: [
    "Online only in this browser",
    "This browser or private window cannot store the game, so it needs a connection.",
  ],
  failed: [
    "Not stored for offline play",
    "The game could not be stored on this device. That needs a connection, free space, " +
    "and HTTPS with a certificate that this device trusts.",
  ],
};

const IOS_STEPS = "To install, tap Share, then Add to Home Screen. The installed app keeps its " +
  "own scores: move them with Export and Import in Settings.";
const OTHER_STEPS = "To install, look for Install or Add to Home screen in the browser’s menu.";

export function installButton({ installer, session }: MenuContext): unknown {
  const { offer, installed } = installer;
  if (!offer || installed) return nothing;
  const install = () => {
    // An offer can be used once, whatever the answer.
    installer.offer = undefined;
    session.tell("change");
    offer.prompt();
  };
  return html`<button class="primary" @click=${install}>Install</button>`;
}

export function offlineState({ offline: { state } }: MenuContext): TemplateResult {
  return html`
    <p class="state" role="status">
      ${state === "ready" ? icon("M5 13l4 4 10-10") : nothing} ${STATES[state][0]}
    </p>
  `;
}

/** How to put the game on the home screen, or why that cannot be. */
export function installAdvice({ offline: { state }, installer }: MenuContext): unknown {
  const isInstalled = installer.installed || isStandalone();
  const steps = !isInstalled && !installer.offer && (isIos() ? IOS_STEPS : OTHER_STEPS);
  const advice = STATES[state][1] ?? steps;
  return advice ? html`<small>${advice}</small>` : nothing;
}
