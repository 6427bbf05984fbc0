import { html, type TemplateResult } from "lit";
import { feats } from "../../data/feats.ts";
import { notePastDeeds } from "../../data/past_deeds.ts";
import { earningsOf, lockedPrizes, type LookPart, PRIZES } from "../../data/prizes.ts";
import { DEFAULT_CHOICE } from "../../paint/look.ts";
import { adoptStyle } from "../../platform/style.ts";
import { FEATS } from "../../text/feats.ts";
import { HOME } from "../../text/home.ts";
import { JOURNEY } from "../../text/journey.ts";
import { LOOKS } from "../../text/settings.ts";
import "../../ui/demo.ts";
import { tiles } from "../../ui/fields.ts";
import { MEDAL } from "../../ui/icons.ts";
import { icon } from "../../ui/parts.ts";
import { STAR } from "../../ui/stars.ts";
import type { App } from "../app.ts";
import { explainLock, lockNote } from "../lock_note.ts";
import { LOOK_PARTS, lookPicture } from "../look_parts.ts";
import { page } from "../page.ts";
import style from "./looks.css" with { type: "text" };

adoptStyle(style);

export { featsPage } from "./feats.ts";

/** Picks the snake, the food and the garden, under a picture that moves in them. */
export function looksPage(app: App): TemplateResult {
  const { look, settings, store, trail } = app;
  notePastDeeds(store);
  const [locked, earnings] = [lockedPrizes(store), earningsOf(store)];
  const picker = (part: LookPart) => {
    const { names } = LOOK_PARTS[part];
    const prizeOf = (id: string) => locked.find((prize) => prize.part === part && prize.id === id);
    const tile = (id: string) => {
      const prize = prizeOf(id);
      return {
        label: names[id],
        picture: lookPicture(app, part, id),
        on: (settings[part] in names ? settings[part] : DEFAULT_CHOICE[part]) === id,
        act: () => app.choose({ [part]: id }),
        isBarred: !!prize,
        explain() {
          const { count, by } = prize!;
          const words = by === "stars" ? JOURNEY.toUnlock : FEATS.next;
          explainLock(app, words(count - earnings[by], names[id]));
        },
        remark: prize && FEATS.price(prize.count, prize.by),
      };
    };
    const place = (id: string) => PRIZES.indexOf(prizeOf(id)!);
    const lockedLast = Object.keys(names).sort((a, b) => place(a) - place(b));
    return tiles(LOOKS[part], "radio", lockedLast.map(tile));
  };
  return page(
    app,
    HOME.looks,
    html`
      <div class="showcase">
        <snake-demo .look=${look}></snake-demo>
      </div>
      ${picker("snake")} ${picker("food")} ${picker("garden")}
      <small>${FEATS.earning}</small>
    `,
    html`
      <div class="row earnings">
        <button @click=${() => trail.show("journey")}>${icon(STAR)} ${HOME.stars} ${earnings
          .stars}</button>
        <button @click=${() => trail.show("feats")}>
          ${icon(MEDAL)} ${FEATS.title} ${earnings.feats}/${feats(store).length}
        </button>
      </div>
    `,
    lockNote(app),
  );
}
