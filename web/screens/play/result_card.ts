import { html, nothing, type TemplateResult } from "lit";
import { counters, sum } from "../../data/counters.ts";
import { type Occasion, occasionFor } from "../../data/occasion.ts";
import type { Round } from "../../play/round.ts";
import { INSTALL } from "../../text/install.ts";
import type { App } from "../app.ts";
import { installButton, installSteps, isInstalled } from "../installing.ts";
import { unlocks } from "./unlocks.ts";

/** What one kind of game says on its result. */
export interface Card {
  title: string;
  isCelebrated: boolean;
  body: unknown;
  /** The big button. A tap on the card itself presses it too. */
  primary: [label: string, act: () => unknown];
  /** The row of buttons under it. */
  others: unknown;
}

/** Enough to have seen what the game is. */
const GAMES_BEFORE_OFFER = 3;
/** Whether each result carries the offer to install, which is made only once. */
const offers = new WeakMap<Round, boolean>();

const occasions = new WeakMap<Round, Occasion | undefined>();

const CONFETTI = html`
  <div class="confetti">${Array.from(
    { length: 24 },
    (_, n) => html`<i .style=${`--n:${n}`}></i>`,
  )}</div>
`;

export function resultCard(app: App, round: Round, card: Card): TemplateResult {
  const { title, isCelebrated, body, primary: [label, act], others } = card;
  const onClick = ({ target }: Event) => (target as Element).closest("button, .notice") || act();
  return html`
    <dialog open class="panel result scrolls" aria-labelledby="title" aria-describedby="outcome"
      @click=${onClick}>
      ${isCelebrated ? CONFETTI : nothing}
      <h2 id="title">${title}</h2>
      <div id="outcome">${body}</div>
      ${occasion(app, round)}
      <button class="primary" autofocus @click=${act}>${label}</button>
      <div class="row">${others}</div>
      ${installOffer(app, round)}
    </dialog>
  `;
}

function occasion(app: App, round: Round): unknown {
  if (!occasions.has(round)) {
    const earned = round.keeper.context.assisted ? undefined : occasionFor(app.store);
    occasions.set(round, earned);
    if (earned) app.choose({ announced: earned.announced });
  }
  const earned = occasions.get(round);
  return earned && unlocks(app, earned);
}

function installOffer(app: App, round: Round): unknown {
  if (!offers.has(round)) {
    const canInstall = !isInstalled(app) &&
      (!!app.installer.offer || app.offline.state === "ready");
    const isTime = canInstall && !occasions.get(round) && !app.settings.installOffered &&
      sum(counters(app.store.shelf)).games >= GAMES_BEFORE_OFFER;
    offers.set(round, isTime);
    if (isTime) app.choose({ installOffered: true });
  }
  if (!offers.get(round) || isInstalled(app)) return nothing;
  return html`<p class="notice">${INSTALL.offer} ${installButton(app) ?? installSteps()}</p>`;
}
