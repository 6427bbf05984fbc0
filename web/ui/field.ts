import { html, nothing, type TemplateResult } from "lit";
import type { Look } from "../paint/look.ts";
import type { Show } from "../paint/view.ts";
import { adoptStyle } from "../platform/style.ts";
import "./board.ts";
import style from "./field.css" with { type: "text" };

adoptStyle(style);

interface Extras {
  /** How to steer, if this board can be. Screen readers then leave the arrow keys to the page. */
  steering?: string;
  labels?: unknown;
}

/** A framed board, as large as its place allows. An ancestor gives `--columns` and `--rows`. */
export function field(show: Show, look: Look, label: string, extras: Extras = {}): TemplateResult {
  const { steering, labels } = extras;
  const edges = show.view.game.world.board.wraps ? "open" : "";
  return html`
    <div class="stage">
      <div class="field" role=${steering ? "application" : nothing} aria-label=${steering ??
        nothing} tabindex="-1">
        <snake-board class=${edges} role="img" aria-label=${label} .show=${show} .look=${look}></snake-board>
        ${labels}
      </div>
    </div>
  `;
}
