import { html } from "lit";
import type { App } from "./app.ts";

/** By the visit to a page, so that a note does not follow the player elsewhere. */
const notes = new WeakMap<object, string>();

/** Answers a tap on something locked with what opens it. */
export function explainLock(app: App, words: string): void {
  notes.set(app.trail.stop, words);
  app.redraw();
}

/** The latest such answer, as a page's note. */
export function lockNote({ trail }: App): unknown {
  const words = notes.get(trail.stop);
  return words && html`<p class="lock-note">${words}</p>`;
}
