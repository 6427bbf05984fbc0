import { html, type TemplateResult } from "lit";
import { NONE } from "../../core/base/grid.ts";
import type { Engine } from "../../core/game/engine.ts";
import type { Look } from "../paint/look.ts";
import type { Show } from "../paint/view.ts";
import "../ui/board.ts";

// Small pieces of markup that several screens share.

/** Strokes on a 24 × 24 grid. */
export const ICONS = {
  pause: "M9 6v12M15 6v12",
  play: "M8 6l10 6-10 6z",
  close: "M7 7l10 10M17 7L7 17",
  best: "M4 8l4 4 4-7 4 7 4-4-2 10H6z",
};

export function icon(path: string): TemplateResult {
  return html`
    <svg viewBox="0 0 24 24" aria-hidden="true">
      <path d=${path} />
    </svg>
  `;
}

export function iconButton(label: string, path: string, onClick: () => void): TemplateResult {
  return html`<button class="round" aria-label=${label} @click=${onClick}>${icon(path)}</button>`;
}

/** The numbers that the stylesheet needs to size a game's board. */
export function boardShape({ setup }: Engine): string {
  return `--columns:${setup.width};--rows:${setup.height}`;
}

export function board(show: Show, look: Look, label: string): TemplateResult {
  const edges = show.view.game.world.board.next(0, 0) === NONE ? "" : "open";
  return html`
    <snake-board class=${edges} role="img" aria-label=${label} .show=${show}
      .look=${look}></snake-board>
  `;
}
