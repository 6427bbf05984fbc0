import { html, type TemplateResult } from "lit";
import { COMMON } from "../text/app.ts";

// Small pieces of markup that many screens share.

/** Strokes on a 24 × 24 grid. */
export const ICONS = {
  pause: "M9 6v12M15 6v12",
  play: "M8 6l10 6-10 6z",
  close: "M7 7l10 10M17 7L7 17",
  best: "M4 8l4 4 4-7 4 7 4-4-2 10H6z",
};

export function icon(path: string): TemplateResult {
  return html`
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d=${path} />
    </svg>
  `;
}

export function iconButton(label: string, path: string, onClick: () => void): TemplateResult {
  return html`<button class="round" aria-label=${label} @click=${onClick}>${icon(path)}</button>`;
}

/** A number that changes. It is written whole each time, whatever a translator has done to it. */
export function figure(value: number | string): TemplateResult {
  return html`<b translate="no" .textContent=${String(value)}></b>`;
}

/** Words for screen readers alone. */
export function unseen(words: string): TemplateResult {
  return html`<span class="unseen">${words}</span>`;
}

export function crown(best: number | string = ""): TemplateResult {
  return html`<span class="crown">${icon(ICONS.best)} ${unseen(COMMON.best)} ${
    figure(best)
  }</span>`;
}
