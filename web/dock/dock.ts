import { html, nothing, type TemplateResult } from "lit";
import { DIRECTIONS } from "../../core/base/grid.ts";
import type { Dock } from "../components/play.ts";
import { quickButton } from "../components/quick_button.ts";
import { adoptStyle } from "../platform/style.ts";
import type { Match } from "../play/match.ts";
import type { Session } from "../play/session.ts";
import { HEADING_NAMES } from "../play/words.ts";
import { describePosition } from "./narration.ts";
import style from "./dock.css" with { type: "text" };

adoptStyle(style);

const RATES = [1, 3, 10, 30, 100];

/** The autopilot's controls, or else the steering pad and the words for step speed. */
export function dock(session: Session): Dock {
  const { match, settings: { pad: hand } } = session;
  if (match.watching) {
    return {
      classes: "docked watching",
      content: html`<div class="dock">${watching(session)}</div>`,
    };
  }
  const padded = hand !== "off";
  return {
    classes: `docked ${padded ? `padded ${hand}` : ""} ${match.stepping ? "narrated" : ""}`,
    content: html`
      <div class="dock">
        ${match.stepping ? narration(match) : nothing} ${padded ? pad(match) : nothing}
      </div>
    `,
  };
}

function narration({ game, phase, inputs }: Match): TemplateResult {
  // A screen reader stays silent if the words are the same as before, as after a refused move.
  const echo = "\u00a0".repeat(inputs % 2);
  const words = phase === "ended" ? "" : describePosition(game.world) + echo;
  return html`<p class="narration" aria-live="polite" aria-atomic="true">${words}</p>`;
}

function pad(match: Match): TemplateResult {
  const buttons = DIRECTIONS.map((direction, heading) =>
    quickButton(HEADING_NAMES[heading], "M6 15l6-6 6 6", () => match.steer(0, direction))
  );
  return html`<div class="pad" role="group" aria-label="Steering pad">${buttons}</div>`;
}

function watching({ match, tell }: Session): TemplateResult {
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
