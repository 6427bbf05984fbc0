// What comes up beside the board when play stops.
import { html, nothing, type TemplateResult } from "lit";
import type { Setup } from "../../../core/game/options.ts";
import { adoptStyle } from "../../platform/style.ts";
import type { Round } from "../../play/round.ts";
import { gameName, twistNames, twistsIn } from "../../text/names.ts";
import { PAUSE, PLAY } from "../../text/play.ts";
import { icon, ICONS } from "../../ui/parts.ts";
import { twistLines } from "../../ui/twist_lines.ts";
import type { App } from "../app.ts";
import { startOver } from "./again.ts";
import style from "./panels.css" with { type: "text" };
import { optionsButton, resultPanel, verdict } from "./result.ts";

adoptStyle(style);

export { playAgain } from "./again.ts";
export { resultPanel, verdict };

/** What a game's twists are called, and where there is room, what each does. */
export function twistCaption(setup: Setup): unknown {
  const twists = twistsIn(setup);
  return html`
    ${twists.length > 0 && twists.length <= 3
      ? html`<div class="meanings">${twistLines(twists)}</div>`
      : nothing}
    <small>${twistNames(setup).join(" · ")}</small>
  `;
}

export function pausePanel(app: App, round: Round): TemplateResult {
  const { match, game, keeper } = round;
  return html`
    <dialog open class="panel pause" aria-labelledby="title">
      <div class="title">
        <h2 id="title">${PAUSE.title}</h2>
        <small>${match.isLeftToBots ? PAUSE.out : gameName(game.setup, keeper.context)}</small>
      </div>
      <div class="row">
        <button class="primary" autofocus @click=${() => match.resume()}>${icon(ICONS.play)} ${PAUSE
          .resume}</button>
        <button @click=${() => startOver(app)}>${PAUSE.startOver}</button>
        ${optionsButton(app, round)}
      </div>
    </dialog>
  `;
}

export function undoButton({ session }: App): TemplateResult {
  const undo = () => session.goOn((sequels) => sequels.undoStartOver());
  return html`<button class="undo" @click=${undo}>${PLAY.undo}</button>`;
}
