import { html, nothing, type TemplateResult } from "lit";
import { COMMON } from "../../text/app.ts";
import { crown, icon, ICONS } from "../../ui/parts.ts";

/** The foot of every sheet: Play, and the score to beat with these options. */
export function playFoot(play: () => void, best = 0): TemplateResult {
  return html`
    ${best > 0 ? crown(best) : nothing}
    <button class="primary" autofocus @click=${play}>${icon(ICONS.play)} ${COMMON.play}</button>
  `;
}
