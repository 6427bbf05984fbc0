import { html, nothing, type TemplateResult } from "lit";
import { checkOptions } from "../../../core/game/options.ts";
import type { Mode } from "../../../core/rules/catalog.ts";
import { starCount } from "../../data/stars.ts";
import { localDate } from "../../platform/local_date.ts";
import { planFor } from "../../play/plan.ts";
import { GAME_NAMES } from "../../text/app.ts";
import { HOME } from "../../text/home.ts";
import { crown, icon } from "../../ui/parts.ts";
import { starred } from "../../ui/stars.ts";
import { picture } from "../../ui/picture.ts";
import type { App, ScreenName } from "../app.ts";

interface Card {
  screen: ScreenName & keyof typeof HOME.lines;
  art(app: App): unknown;
  badge?(app: App): unknown;
}

/** Painting all the pictures in one frame would stall it. */
const PICTURES_APART_MS = 30;

const CARDS: Card[] = [
  { screen: "classic", art: position("classic", 0), badge: (app) => bestOf(app, "classic") },
  { screen: "chase", art: position("chase", 1), badge: (app) => bestOf(app, "chase") },
  { screen: "duel", art: position("duel", 2), badge: (app) => bestOf(app, "duel") },
  { screen: "daily", art: calendar, badge: dailyBadge },
  { screen: "together", art: position("together", 3) },
  { screen: "create", art: position("create", 4) },
];

/** A card for each way to play. */
export function cards(app: App): TemplateResult {
  const card = ({ screen, art, badge }: Card) =>
    html`
      <button class="card" data-game=${screen} @click=${() => app.trail.show(screen)}>
        ${art(app)} <b>${GAME_NAMES[screen]}</b>
        <small>${HOME.lines[screen]}</small> ${badge?.(app)}
      </button>
    `;
  return html`<div class="cards">${journeyCard(app)} ${CARDS.map(card)}</div>`;
}

function journeyCard({ store, trail }: App): TemplateResult {
  return html`
    <button class="card journey" data-game="journey" @click=${() => trail.show("journey")}>
      <span><b>${GAME_NAMES.journey}</b> <small>${HOME.lines.journey}</small></span>
      <span class="picture">${icon(
        "M-48 12q7.5-14 15 0t15 0 15 0 15 0 15 0 15 0 15 0 15 0",
      )}</span>
      ${starred(starCount(store))}
    </button>
  `;
}

/** A row of `pictures.ts`. It needs every game's rules and art, so bare lawn shows for a moment. */
function position(screen: ScreenName, turn: number): Card["art"] {
  async function load() {
    const { PICTURES } = await import("./pictures.ts");
    await new Promise((resolve) => setTimeout(resolve, turn * PICTURES_APART_MS));
    return PICTURES[screen];
  }
  return (app) => {
    const show = app.isSettled && app.part(load);
    return show ? picture(show, app.look) : html`<span class="picture lawn"></span>`;
  };
}

function bestOf({ settings, store }: App, mode: Mode): unknown {
  const plan = planFor(mode, settings);
  const best = store.best(checkOptions({ ...plan.options, seed: 0 }), plan);
  return best ? crown(best) : nothing;
}

function calendar(): TemplateResult {
  const now = new Date();
  // In English, since the player's own language would stall Home while its tables load.
  const [, month] = now.toDateString().split(" ");
  return html`
    <span class="picture calendar" aria-hidden="true">
      <i><small>${month}</small> ${now.getDate()}</i>
    </span>
  `;
}

function dailyBadge({ store }: App): TemplateResult {
  const result = store.dailyResult(localDate());
  return result ? crown(result.score) : html`<span class="fresh">${HOME.fresh}</span>`;
}
