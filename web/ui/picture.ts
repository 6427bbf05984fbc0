import { html, type TemplateResult } from "lit";
import type { Cell } from "../../core/base/grid.ts";
import type { Look } from "../paint/look.ts";
import type { Show } from "../paint/view.ts";
import "./board.ts";

// Pictures are small positions, painted as the games themselves are.

/** Reads "21 22" as [2, 1], [2, 2]. */
export function cells(text: string): Cell[] {
  return text.split(" ").map(([row, column]) => [+row, +column]);
}

export function picture(show: Show, look: Look): TemplateResult {
  const { width, height } = show.view.game.setup;
  return html`
    <snake-board class="picture" aria-hidden="true" .style=${`aspect-ratio:${width}/${height}`}
      .show=${show} .look=${look}></snake-board>
  `;
}
