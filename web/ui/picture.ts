import { html, type TemplateResult } from "lit";
import type { Cell } from "../../core/base/grid.ts";
import { openBlend } from "../../core/game/blend.ts";
import { checkOptions, type GameOptions } from "../../core/game/options.ts";
import { RECORD_VERSION } from "../../core/game/record.ts";
import type { Look } from "../paint/look.ts";
import type { Show } from "../paint/view.ts";
import "./board.ts";

// Pictures are small positions, painted as the games themselves are.

/** Reads "21 22" as [2, 1], [2, 2]. */
export function cells(text: string): Cell[] {
  return text.split(" ").map(([row, column]) => [+row, +column]);
}

/** A position of a game without twists. */
export function still(options: Omit<GameOptions, "seed">): Show {
  const game = openBlend(checkOptions({ seed: 0, ...options }), [], RECORD_VERSION);
  return { view: { game, stepping: true } };
}

export function picture(show: Show, look: Look): TemplateResult {
  const { width, height } = show.view.game.setup;
  return html`
    <snake-board class="picture" aria-hidden="true" .style=${`aspect-ratio:${width}/${height}`}
      .show=${show} .look=${look}></snake-board>
  `;
}
