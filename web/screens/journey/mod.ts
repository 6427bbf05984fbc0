import { html, type TemplateResult } from "lit";
import { LEVELS } from "../../../core/levels/journey.ts";
import { lockedPrizes } from "../../data/prizes.ts";
import { starCount } from "../../data/stars.ts";
import { adoptStyle } from "../../platform/style.ts";
import { levelToPlay, nextGate, WORLDS } from "../../play/journey.ts";
import { COMMON, GAME_NAMES } from "../../text/app.ts";
import { JOURNEY, WORLD_NAMES } from "../../text/journey.ts";
import { toggle } from "../../ui/fields.ts";
import { icon, ICONS } from "../../ui/parts.ts";
import { starred } from "../../ui/stars.ts";
import type { App } from "../app.ts";
import { playLevel } from "../journeying.ts";
import { lockNote } from "../lock_note.ts";
import { LOOK_PARTS } from "../look_parts.ts";
import { page } from "../page.ts";
import style from "./journey.css" with { type: "text" };
import { worldMap } from "./world.ts";

adoptStyle(style);

/** The six worlds, one under the other. */
export function journeyPage(app: App): TemplateResult {
  const { store, settings } = app;
  const here = levelToPlay(store);
  return page(
    app,
    GAME_NAMES.journey,
    html`
      <div class="map">${WORLDS.map((_, index) => worldMap(app, index + 1, here))}</div>
      ${toggle(JOURNEY.stepwise, settings.stepwise, (stepwise) => app.choose({ stepwise }))}
    `,
    html`
      ${starred(`${starCount(store)}/${LEVELS.length * 3}`)}
      <button class="primary" autofocus @click=${() => playLevel(app, here)}>
        ${icon(ICONS.play)} ${COMMON.play}
      </button>
    `,
    lockNote(app) ?? nextReward(app),
  );
}

/** Whichever more stars bring first: a world or a look. */
function nextReward({ store }: App): unknown {
  const stars = starCount(store);
  const shut = nextGate(store);
  const prize = lockedPrizes(store).find(({ by }) => by === "stars");
  const line = shut >= 0 && WORLDS[shut].gate <= prize!.count
    ? JOURNEY.toOpen(WORLDS[shut].gate - stars, WORLD_NAMES[shut])
    : prize && JOURNEY.toUnlock(prize.count - stars, LOOK_PARTS[prize.part].names[prize.id]);
  return line && html`<small class="reward">${line}</small>`;
}
