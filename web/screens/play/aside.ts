import { html, type TemplateResult } from "lit";
import { adoptStyle } from "../../platform/style.ts";
import style from "./aside.css" with { type: "text" };

adoptStyle(style);

/** Fills the room that a square board leaves. */
export function aside(content: unknown): TemplateResult {
  return html`<div class="aside">${content}</div>`;
}

/** One thing to know about a game, beside its picture. */
export function point(picture: unknown, words: unknown): TemplateResult {
  return html`<p>${picture} <span>${words}</span></p>`;
}
