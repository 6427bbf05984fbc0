import { html, nothing, type TemplateResult } from "lit";
import { isSafari } from "../../platform/device.ts";
import { adoptStyle } from "../../platform/style.ts";
import { watchPlan } from "../../play/plan.ts";
import { APP_NAME, HOME, OFFLINE_STATES } from "../../text/home.ts";
import "../../ui/demo.ts";
import { icon, ICONS } from "../../ui/parts.ts";
import { play } from "../actions.ts";
import type { App, ScreenName } from "../app.ts";
import { news } from "../news.ts";
import { cards } from "./cards.ts";
import style from "./home.css" with { type: "text" };
import { playButton } from "./play_button.ts";

adoptStyle(style);

const loadWarning = () => import("../../ui/persistence.ts");

/** The front door: one big Play, a card for each game, and the way to everything else. */
export function home(app: App): TemplateResult {
  const { look, trail, store, offline } = app;
  const unfinished = store.unfinished();
  const warns = isSafari() && app.part(loadWarning);
  return html`
    <div class="home scrolls">
      <div class="front">
        <header>
          <h1 tabindex="-1" translate="no">${APP_NAME}</h1>
          <button @click=${() => trail.show("looks")}>
            ${icon(
              "M12 3l2.5 6.5L21 12l-6.5 2.5L12 21l-2.5-6.5L3 12l6.5-2.5z",
            )} ${HOME.looks}
          </button>
        </header>
        <snake-demo .look=${look}></snake-demo>
        ${news(app)} ${playButton(app, unfinished[0])}
      </div>
      <div class="rest">
        ${cards(app)}
        ${shortcuts(app)}
        ${unfinished.length > 0
          ? html`<button @click=${() => trail.show("unfinished")}>${
            HOME.unfinished(unfinished.length)
          }</button>`
          : nothing}
        <small class="state" role="status">${OFFLINE_STATES[offline.state]}</small>
        ${warns ? html`<snake-persistence urgent></snake-persistence>` : nothing}
      </div>
    </div>
  `;
}

function shortcuts(app: App): TemplateResult {
  const shortcut = (label: string, path: string, go: () => void) =>
    html`<button @click=${go}>${icon(path)} ${label}</button>`;
  const to = (screen: ScreenName) => () => app.trail.show(screen);
  return html`
    <nav>
      ${shortcut(
        HOME.watch,
        "M2 12q10-14 20 0q-10 14-20 0M12 11v2",
        () => play(app, watchPlan(app.settings)),
      )}
      ${shortcut(HOME.replays, "M4 4v5h5M5 9a8 8 0 1 1-1 5", to("replays"))}
      ${shortcut(HOME.scores, ICONS.best, to("scores"))}
      ${shortcut(HOME.settings, "M4 8h16M4 16h16M9 5v6m6 2v6", to("settings"))}
    </nav>
  `;
}
