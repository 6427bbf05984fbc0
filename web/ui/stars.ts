import { html, type TemplateResult } from "lit";
import { HOME } from "../text/home.ts";
import { figure, icon, unseen } from "./parts.ts";

export const STAR = "M12 3l2.7 5.7 6.3.8-4.6 4.3 1.2 6.2-5.6-3-5.6 3 1.2-6.2L3 9.5l6.3-.8z";

export function starred(count: number | string): TemplateResult {
  return html`<span class="crown">${icon(STAR)} ${unseen(HOME.stars)} ${figure(count)}</span>`;
}
