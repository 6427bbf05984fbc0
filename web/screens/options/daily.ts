import { html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { createEngine } from "../../../core/game/create.ts";
import { checkOptions } from "../../../core/game/options.ts";
import { dailies, streakOf } from "../../data/history.ts";
import { dailyPlan } from "../../play/daily_plan.ts";
import { calendarDay } from "../../text/formats.ts";
import { DAILY } from "../../text/options.ts";
import { figures } from "../../ui/fields.ts";
import { picture } from "../../ui/picture.ts";
import { play } from "../actions.ts";
import type { App } from "../app.ts";
import { page } from "../page.ts";
import { dailyShare } from "../replay/share.ts";
import { resultList } from "../scores/results.ts";
import { playFoot } from "./play_foot.ts";
import { twistLines } from "./twists.ts";

export function dailySheet(app: App): TemplateResult {
  const { store, look } = app;
  const { options, daily: today = "" } = dailyPlan();
  const setup = checkOptions({ seed: 0, ...options });
  const best = store.dailyResult(today);
  const { current, longest } = streakOf(store);
  const board = () => picture({ view: { game: createEngine(setup), stepping: true } }, look);
  const body = html`
    <div class="today">
      ${guard([today, look], board)}
      <div class="lines"><h2>${calendarDay(today, "long")}</h2>${twistLines(setup.twists)}</div>
    </div>
    ${figures([DAILY.today, best?.score ?? "–"], [DAILY.streak, current], [DAILY.longest, longest])}
    ${best ? dailyShare(store, today, best.score) : nothing}
    <h2>${DAILY.past}</h2>
    ${resultList(app, dailies(store), DAILY.none)}
  `;
  return page(app, DAILY.title, body, playFoot(() => play(app, dailyPlan())));
}
