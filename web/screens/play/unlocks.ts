import { html, nothing, type TemplateResult } from "lit";
import type { Prize } from "../../data/prizes.ts";
import type { Occasion } from "../../data/occasion.ts";
import { adoptStyle } from "../../platform/style.ts";
import { FEAT_WORDS, FEATS } from "../../text/feats.ts";
import type { App } from "../app.ts";
import { LOOK_PARTS, lookPicture } from "../look_parts.ts";
import style from "./unlocks.css" with { type: "text" };

adoptStyle(style);

/** What a result card says of new feats, and of a look that has been unlocked. */
export function unlocks(app: App, { feats, prize }: Occasion): TemplateResult {
  const names = feats.map((id) => FEAT_WORDS[id][0]);
  const news = names.length > 0 ? FEATS.newFeats(names) : undefined;
  return html`
    <div class="notice unlock" role="status">
      ${prize
        ? prizeRow(app, prize, news)
        : html`<span><b>${news}</b> ${
          feats.length === 1 ? FEAT_WORDS[feats[0]][1] : nothing
        }</span>`}
    </div>
  `;
}

function prizeRow(app: App, { part, id }: Prize, news?: string): TemplateResult {
  const isWorn = app.settings[part] === id;
  return html`
    ${lookPicture(app, part, id)}
    <span>${news} ${FEATS.unlocked(part)} <b>${LOOK_PARTS[part].names[id]}</b></span>
    <button @click=${() => app.choose({ [part]: id })}>${isWorn ? FEATS.worn : FEATS.wear}</button>
  `;
}
