import { html, type TemplateResult } from "lit";
import { isTail } from "../../input/double_tap.ts";
import { adoptStyle } from "../../platform/style.ts";
import { fromScreen } from "../../play/orientation.ts";
import { describePosition } from "../../play/narration.ts";
import type { Round } from "../../play/round.ts";
import { PAD, WATCH } from "../../text/games.ts";
import { WAYS } from "../../text/play.ts";
import { icon } from "../../ui/parts.ts";
import type { App } from "../app.ts";
import style from "./dock.css" with { type: "text" };

adoptStyle(style);

const RATES = [1, 3, 10, 30, 100];

/** The autopilot's controls, or else the steering pad if it is wanted. */
export function dock(app: App, round: Round): TemplateResult | undefined {
  if (round.match.watching) return watching(app, round);
  if (app.settings.pad === "off") return;
  return pad((heading) => {
    round.match.steer(0, fromScreen(heading, round.turned));
    round.match.holdResult();
  });
}

/** The words for step speed. */
export function narration({ match: { game, phase, inputs }, turned }: Round): TemplateResult {
  // A screen reader stays silent if the words are the same as before, as after a refused move.
  const echo = "\u00a0".repeat(inputs % 2);
  const words = phase === "ended" ? "" : describePosition(game, turned) + echo;
  return html`<p class="narration" aria-live="polite" aria-atomic="true" .textContent=${words}></p>`;
}

/** Its buttons act as the finger lands, and no swipe begins on them. */
export function pad(steer: (headingOnScreen: number) => void): TemplateResult {
  const button = (way: string, heading: number) => {
    const onPointer = (event: PointerEvent) => {
      event.stopPropagation();
      if (!isTail(event)) steer(heading);
    };
    // A click with no count comes from a keyboard or a screen reader.
    const onClick = (event: MouseEvent) => event.detail || steer(heading);
    return html`
      <button class="round quick" aria-label=${way} @pointerdown=${onPointer} @click=${onClick}
        @mousedown=${(event: Event) => event.preventDefault()}>${icon("M6 15l6-6 6 6")}</button>
    `;
  };
  return html`<div class="pad" role="group" aria-label=${PAD}>${WAYS.map(button)}</div>`;
}

function watching(app: App, { match }: Round): TemplateResult {
  const rateButton = (watchRate: number) => {
    const choose = () => {
      match.rate = watchRate;
      app.choose({ watchRate });
    };
    return html`<button aria-pressed=${
      watchRate === match.rate
    } @click=${choose}>${watchRate}×</button>`;
  };
  return html`
    <div class="watching">
      <div class="rates" role="group" aria-label=${WATCH.rates}>${RATES.map(rateButton)}</div>
      <button class="primary" ?disabled=${!match.inPlay} @click=${() => match.takeOver()}>${WATCH
        .takeOver}</button>
    </div>
  `;
}
