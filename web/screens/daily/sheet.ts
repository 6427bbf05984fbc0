import { html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { createEngine } from "../../../core/game/create.ts";
import { boardOf } from "../../../core/game/daily_board.ts";
import { challengeOn } from "../../../core/game/daily_version.ts";
import { attemptsAt } from "../../data/daily.ts";
import { dailies, streakOf } from "../../data/history.ts";
import { localDate } from "../../platform/local_date.ts";
import { dailyPlan } from "../../play/daily_plan.ts";
import { targetsOf } from "../../play/daily_targets.ts";
import { DAILY } from "../../text/daily.ts";
import { calendarDay } from "../../text/formats.ts";
import { SHARE } from "../../text/replay.ts";
import { TWIST_WORDS } from "../../text/twists.ts";
import { figures } from "../../ui/fields.ts";
import { medalRow } from "../../ui/medal.ts";
import { iconButton } from "../../ui/parts.ts";
import { picture } from "../../ui/picture.ts";
import { twistLines } from "../../ui/twist_lines.ts";
import { play } from "../actions.ts";
import type { App } from "../app.ts";
import { playFoot } from "../options/play_foot.ts";
import { twistPicture } from "../options/twist_pictures.ts";
import { page } from "../page.ts";
import "./calendar.ts";

const SHARE_ICON = "M12 14V4M8 7l4-4 4 4M5 13v7h14v-7";

export function dailySheet(app: App): TemplateResult {
  const { store, look } = app;
  const today = localDate();
  const challenge = challengeOn(today);
  const setup = boardOf(challenge);
  const best = store.dailyResult(today);
  const results = dailies(store);
  const { current, longest } = streakOf(store);
  const hasPlayed = results.some(({ context }) => context.daily === today);
  const board = () => picture({ view: { game: createEngine(setup), stepping: true } }, look);
  const share = () => {
    app.sharedDaily = best;
    app.trail.show("dailyShare");
  };
  const body = html`
    <div class="today">
      ${guard([today, look], board)}
      <div class="lines"><h2>${calendarDay(today, "long")}</h2>${twistLines(setup.twists)}</div>
      ${medalRow(best?.score ?? 0, targetsOf(app, challenge))}
    </div>
    ${figures(
      [DAILY.best, best?.score ?? "–"],
      [DAILY.attempts, attemptsAt(store, challenge)],
      [DAILY.streak, current],
      [DAILY.longest, longest],
    )}
    ${hasPlayed ? tomorrow(current + 1) : reminder(current)}
    <snake-calendar .app=${app} .results=${results}></snake-calendar>
  `;
  return page(
    app,
    DAILY.title,
    body,
    html`
      ${best ? iconButton(SHARE.title, SHARE_ICON, share) : nothing}
      ${playFoot(() => play(app, dailyPlan()))}
    `,
  );
}

function reminder(streak: number): unknown {
  return streak > 0 ? html`<p class="ahead">${DAILY.keepUp(streak + 1)}</p>` : nothing;
}

/** Gives away one of tomorrow's twists. */
function tomorrow(streak: number): TemplateResult {
  const date = new Date();
  date.setDate(date.getDate() + 1);
  const twist = boardOf(challengeOn(localDate(date))).twists.at(-1)!;
  return html`
    <p class="ahead">
      ${twistPicture(twist)}
      <span>${DAILY.tomorrow} <small>${DAILY.teaser(TWIST_WORDS[twist].name, streak)}</small></span>
    </p>
  `;
}
