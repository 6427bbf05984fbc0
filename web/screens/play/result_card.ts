import { html, nothing, type TemplateResult } from "lit";
import { totals } from "../../data/counters.ts";
import { type Occasion, occasionFor } from "../../data/occasion.ts";
import { INSTALL } from "../../text/install.ts";
import type { App } from "../app.ts";
import { installButton, installSteps, isInstalled } from "../installing.ts";
import { unlocks } from "./unlocks.ts";

/** What one kind of game says on its result. */
export interface Card {
  title: string;
  isCelebrated: boolean;
  /** The autopilot earns nothing, so its card tells of no prize. */
  isAssisted?: boolean;
  body: unknown;
  /** The big button. A tap on the card itself presses it too. */
  primary: [label: string, act: () => unknown];
  /** The row of buttons under it. */
  others: unknown;
}

/** Enough to have seen what the game is. */
const GAMES_BEFORE_OFFER = 3;
/** Whether each result carries the offer to install, which is made only once. */
const offers = new WeakMap<object, boolean>();

const occasions = new WeakMap<object, Occasion | undefined>();

const CONFETTI = html`
  <div class="confetti">${Array.from(
    { length: 24 },
    (_, n) => html`<i .style=${`--n:${n}`}></i>`,
  )}</div>
`;

/** `round` is any object that stays the same for as long as this result shows. */
export function resultCard(app: App, round: object, card: Card): TemplateResult {
  const { title, isCelebrated, body, primary: [label, act], others } = card;
  const onClick = ({ target }: Event) => (target as Element).closest("button, .notice") || act();
  return html`
    <dialog open class="panel result scrolls" aria-labelledby="title" aria-describedby="outcome"
      @click=${onClick}>
      ${isCelebrated ? CONFETTI : nothing}
      <h2 id="title">${title}</h2>
      <div id="outcome">${body}</div>
      ${card.isAssisted ? nothing : occasion(app, round)}
      <button class="primary" autofocus @click=${act}>${label}</button>
      <div class="row">${others}</div>
      ${installOffer(app, round)}
    </dialog>
  `;
}

function occasion(app: App, round: object): unknown {
  if (!occasions.has(round)) {
    const earned = occasionFor(app.store);
    occasions.set(round, earned);
    if (earned) app.choose({ announced: earned.announced });
  }
  const earned = occasions.get(round);
  return earned && unlocks(app, earned);
}

function installOffer(app: App, round: object): unknown {
  if (!offers.has(round)) {
    const canInstall = !isInstalled(app) &&
      (!!app.installer.offer || app.offline.state === "ready");
    const isTime = canInstall && !occasions.get(round) && !app.settings.installOffered &&
      totals(app.store).games >= GAMES_BEFORE_OFFER;
    offers.set(round, isTime);
    if (isTime) app.choose({ installOffered: true });
  }
  if (!offers.get(round) || isInstalled(app)) return nothing;
  return html`<p class="notice">${INSTALL.offer} ${installButton(app) ?? installSteps()}</p>`;
}
