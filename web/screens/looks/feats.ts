import { html, nothing, type TemplateResult } from "lit";
import { feats, type FeatStanding } from "../../data/feats.ts";
import { notePastDeeds } from "../../data/past_deeds.ts";
import { lockedPrizes } from "../../data/prizes.ts";
import { FEAT_WORDS, FEATS } from "../../text/feats.ts";
import { MEDAL } from "../../ui/icons.ts";
import { icon, unseen } from "../../ui/parts.ts";
import type { App } from "../app.ts";
import { LOOK_PARTS, lookPicture } from "../look_parts.ts";
import { page } from "../page.ts";

/** Every feat and how near it is, under the look that feats unlock next. */
export function featsPage(app: App): TemplateResult {
  notePastDeeds(app.store);
  const all = feats(app.store);
  const done = all.filter(({ isDone }) => isDone).length;
  const next = lockedPrizes(app.store).find(({ by }) => by === "feats");
  return page(
    app,
    `${FEATS.title} ${done}/${all.length}`,
    html`
      ${next
        ? html`
          <p class="next-prize">
            ${lookPicture(app, next.part, next.id)}
            ${FEATS.next(next.count - done, LOOK_PARTS[next.part].names[next.id])}
          </p>
        `
        : nothing}
      <ul class="feats" tabindex="0" aria-label=${FEATS.title}>${all.map(row)}</ul>
    `,
  );
}

function row({ id, reached, goal, isDone }: FeatStanding): TemplateResult {
  const [name, task] = FEAT_WORDS[id];
  const count = goal > 1 ? html`<small>${reached}/${goal}</small>` : nothing;
  return html`
    <li class=${isDone ? "done" : ""} .style=${`--share:${reached / goal * 100}%`}>
      ${icon(MEDAL)} <span>${name} <small>${task}</small></span>
      ${isDone ? unseen(FEATS.done) : count}
    </li>
  `;
}
