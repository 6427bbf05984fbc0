// The lists of what has been played.
import { html, nothing, type TemplateResult } from "lit";
import { totals } from "../../data/counters.ts";
import { bestsByGame, dailies, replays } from "../../data/history.ts";
import type { Result } from "../../data/types.ts";
import { duration } from "../../text/formats.ts";
import { HISTORY } from "../../text/history.ts";
import { HOME } from "../../text/home.ts";
import { OPEN_LINK } from "../../text/sharing.ts";
import { figures } from "../../ui/fields.ts";
import type { App } from "../app.ts";
import { page } from "../page.ts";
import { resultList } from "./results.ts";

export { unfinishedPage } from "./unfinished.ts";

export function scoresPage(app: App): TemplateResult {
  const { games, score, wins, time } = totals(app.store);
  const [bests, days] = [bestsByGame(app.store), dailies(app.store)];
  const section = (title: string, results: Result[]) =>
    html`<h2>${title}</h2>${resultList(app, title, results, HISTORY.noScores)}`;
  const { totals: words } = HISTORY;
  return page(
    app,
    HOME.scores,
    html`
      ${figures([words.games, games], [words.eaten, score], [words.wins, wins], [
        words.played,
        duration(time),
      ])}
      ${bests.length > 0 || days.length === 0 ? section(HISTORY.bests, bests) : nothing}
      ${days.length > 0 ? section(HISTORY.dailies, days) : nothing}
    `,
  );
}

export function replaysPage(app: App): TemplateResult {
  const results = replays(app.store, false);
  return page(
    app,
    HOME.replays,
    html`
      <button @click=${() => app.trail.show("link")}>${OPEN_LINK.title}</button>
      ${results.length > 0 ? html`<small>${HISTORY.whichReplays}</small>` : nothing}
      ${resultList(app, HOME.replays, results, HISTORY.noReplays)}
    `,
  );
}
