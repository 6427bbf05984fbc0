import { html, type TemplateResult } from "lit";
import { type Engine, NONE } from "../../core/internal.ts";
import type { Look, Show } from "../paint/scene.ts";
import "./board.ts";

// Small pieces of markup that several screens share.

/** Strokes on a 24 × 24 grid. */
export const ICONS = {
  menu: "M5 7h14M5 12h14M5 17h14",
  pause: "M8.5 6v12M15.5 6v12",
  play: "M8 6l10 6-10 6z",
  close: "M7 7l10 10M17 7L7 17",
  up: "M6 15l6-6 6 6",
  minus: "M7 12h10",
  plus: "M7 12h10M12 7v10",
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

/** A button that acts as the finger lands, even while other fingers are on the screen. */
export function quickButton(label: string, path: string, press: () => void): TemplateResult {
  const onPointer = (event: PointerEvent) => {
    event.stopPropagation();
    press();
  };
  // A click with no count comes from a keyboard or a screen reader.
  const onClick = (event: MouseEvent) => event.detail || press();
  return html`
    <button class="round" aria-label=${label} @pointerdown=${onPointer} @click=${onClick}>
      ${icon(path)}
    </button>
  `;
}

/** The numbers that the stylesheet needs to size a game's board. */
export function boardShape({ setup }: Engine): string {
  return `--columns:${setup.width};--rows:${setup.height}`;
}

export function framedBoard(show: Show, look: Look, label: string): TemplateResult {
  const { board } = show.view.game.world;
  const edges = board.next(0, 0) === NONE ? "" : "open";
  return html`
    <snake-board class=${edges} role="img" aria-label=${label} .show=${show}
      .look=${look}></snake-board>
  `;
}
