import { html, nothing, type TemplateResult } from "lit";
import { DIRECTIONS } from "../../core/internal.ts";
import type { Match } from "../play/match.ts";
import type { Session } from "../play/session.ts";
import { describePosition, HEADING_NAMES } from "../play/words.ts";
import { ICONS, quickButton } from "./parts.ts";

const RATES = [1, 3, 10, 30, 100];

/** What stands beside the board, as a class that has the stylesheet make room for it. */
export function dockKind({ match, settings }: Session): string {
  if (match.watching) return "docked watching";
  const pad = settings.pad !== "off" && match.people === 1 ? `padded ${settings.pad}` : "";
  return pad || match.stepping ? `docked ${pad} ${match.stepping ? "narrated" : ""}` : "";
}

export function dock(session: Session): TemplateResult {
  const { match } = session;
  const narration = match.stepping && match.phase !== "ended" && describePosition(match.game.world);
  // A screen reader stays silent if the words are the same as before, as they are along a wall.
  const echo = "\u00a0".repeat(match.game.instants % 2);
  return html`
    <div class="dock">
      <p class="narration" aria-live="polite" aria-atomic="true">
        ${narration ? narration + echo : nothing}
      </p>
      ${match.watching
        ? watchControls(session)
        : dockKind(session).includes("padded")
        ? pad(match)
        : nothing}
    </div>
  `;
}

function pad(match: Match): TemplateResult {
  const buttons = DIRECTIONS.map((direction, heading) =>
    quickButton(HEADING_NAMES[heading], ICONS.up, () => match.steer(0, direction))
  );
  return html`<div class="pad" role="group" aria-label="Steering pad">${buttons}</div>`;
}

function watchControls({ match, tell }: Session): TemplateResult {
  const pilot = match.pilot!;
  const rateButton = (rate: number) => {
    const choose = () => {
      pilot.rate = rate;
      tell("change");
    };
    return html`<button aria-pressed=${rate === pilot.rate} @click=${choose}>${rate}×</button>`;
  };
  return html`
    <div class="rates" role="group" aria-label="Autopilot speed">${RATES.map(rateButton)}</div>
    <button class="primary" ?disabled=${!match.running} @click=${() => match.takeOver()}>
      Take over
    </button>
  `;
}
