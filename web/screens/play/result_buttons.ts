// The small buttons that many results have.
import { html, type TemplateResult } from "lit";
import type { Engine } from "../../../core/game/engine.ts";
import { COMMON } from "../../text/app.ts";
import { RESULT } from "../../text/result.ts";
import { share, watch } from "../actions.ts";
import type { App } from "../app.ts";

export function replayButton(app: App, game: Engine): TemplateResult {
  return html`<button @click=${() => watch(app, game.record())}>${RESULT.replay}</button>`;
}

export function shareButton(app: App, game: Engine): TemplateResult {
  return html`<button @click=${() => share(app, game.record())}>${RESULT.share}</button>`;
}

export function homeButton({ trail }: App): TemplateResult {
  return html`<button @click=${() => trail.show("home")}>${COMMON.menu}</button>`;
}
