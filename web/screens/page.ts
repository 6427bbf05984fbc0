import { html, nothing, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { adoptStyle } from "../platform/style.ts";
import { COMMON } from "../text/app.ts";
import fields from "../ui/fields.css" with { type: "text" };
import { iconButton } from "../ui/parts.ts";
import type { App } from "./app.ts";
import { news } from "./news.ts";
import style from "./page.css" with { type: "text" };

adoptStyle(fields);
adoptStyle(style);

/** A screen with a title and a way back. `body` scrolls, and `note` and `foot` stay in view. */
export function page(
  app: App,
  title: string,
  body: unknown,
  foot?: unknown,
  note?: unknown,
): TemplateResult {
  const content = html`
    <div class="page">
      <header>
        ${backButton(app)}
        <h1 tabindex="-1">${title}</h1>
      </header>
      ${news(app)}
      <div class="body scrolls" tabindex="-1">${body}</div>
      ${note ? html`<div class="remarks" aria-live="polite">${note}</div>` : nothing}
      ${foot ? html`<footer>${foot}</footer>` : nothing}
    </div>
  `;
  // Each page is built afresh, so that none inherits the scrolling or the focus of another.
  return html`${keyed(title, content)}`;
}

export function backButton({ trail }: App): TemplateResult {
  return iconButton(COMMON.back, "M15 6l-6 6 6 6", () => trail.back());
}
