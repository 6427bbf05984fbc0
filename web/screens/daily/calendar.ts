import { html, nothing, type TemplateResult } from "lit";
import { medalFor } from "../../../core/game/daily_medals.ts";
import { challengeOn } from "../../../core/game/daily_version.ts";
import type { Best } from "../../data/types.ts";
import { localDate } from "../../platform/local_date.ts";
import { targetsOf } from "../../play/daily_targets.ts";
import { DAILY, MEDAL_NAMES } from "../../text/daily.ts";
import { datePart } from "../../text/formats.ts";
import { OBJECT, PlainElement, STATE } from "../../ui/element.ts";
import { EARLIER, LATER } from "../../ui/icons.ts";
import { medal } from "../../ui/medal.ts";
import { icon, unseen } from "../../ui/parts.ts";
import type { App } from "../app.ts";
import { resultList } from "../scores/results.ts";

const WEEK = [0, 1, 2, 3, 4, 5, 6];

/** 1 is Monday and 7 is Sunday. Not every browser knows the custom of the player's country. */
function firstWeekday(): number {
  const locale: Intl.Locale & { getWeekInfo?(): { firstDay: number } } = new Intl.Locale(
    new Intl.DateTimeFormat().resolvedOptions().locale,
  );
  return locale.getWeekInfo?.().firstDay ?? 1;
}

/** A month of medals, and under it that month's results. */
class SnakeCalendar extends PlainElement {
  static override properties = { app: OBJECT, results: OBJECT, back: STATE };
  declare app: App;
  /** The best of every challenge that has been played, latest first. */
  declare results: Best[];
  /** How many months before this one it shows. */
  declare private back?: number;

  protected override render(): TemplateResult {
    const { back = 0 } = this;
    const now = new Date();
    const dayOf = (day: number) =>
      new Date(Date.UTC(now.getFullYear(), now.getMonth() - back, day));
    const month = dayOf(1).toJSON().slice(0, 7);
    const results = this.results.filter(({ context }) => context.daily!.startsWith(month));
    // Someone who has flown west may have played next month already.
    const hasLater = back > 0 || this.results.some(({ context }) => context.daily! > `${month}-31`);

    const start = 1 - (dayOf(1).getUTCDay() - firstWeekday() + 7) % 7;
    const weeks = WEEK.map((week) => WEEK.map((day) => dayOf(start + 7 * week + day)))
      .filter((week) => week.some((day) => day.toJSON().startsWith(month)));
    const cell = (day: Date) =>
      day.toJSON().startsWith(month) ? this.day(day, results) : html`<td></td>`;
    const turn = (label: string, path: string, by: number, isOn = true) =>
      html`
        <button class="round" aria-label=${label} aria-disabled=${!isOn}
          @click=${() => this.back = back + (isOn ? by : 0)}>${icon(path)}</button>
      `;

    return html`
      <header>
        ${turn(DAILY.earlier, EARLIER, 1)}
        <h2 id="month" aria-live="polite">${datePart(dayOf(1), {
          month: "long",
          year: "numeric",
        })}</h2>
        ${turn(DAILY.later, LATER, -1, hasLater)}
      </header>
      <table aria-labelledby="month">
        <tr>${weeks[0].map((day) =>
          html`<th abbr=${datePart(day, { weekday: "long" })}>${
            datePart(day, { weekday: "narrow" })
          }</th>`
        )}</tr>
        ${weeks.map((week) => html`<tr>${week.map(cell)}</tr>`)}
      </table>
      ${resultList(this.app, "month", results, DAILY.none)}
    `;
  }

  /** Any result marks its day as played, but only one of the version dealt that day wins a medal. */
  private day(day: Date, results: Best[]): TemplateResult {
    const { app } = this;
    const date = day.toJSON().slice(0, 10);
    const number = day.getUTCDate();
    const isPlayed = results.some(({ context }) => context.daily === date);
    const best = isPlayed ? app.store.dailyResult(date) : undefined;
    const metal = best && medalFor(best.score, targetsOf(app, challengeOn(date)));
    return html`
      <td class=${isPlayed ? "played" : ""} aria-current=${date === localDate() ? "date" : nothing}>
        ${metal ? medal(metal, number, true) : number}
        ${isPlayed ? unseen(metal ? MEDAL_NAMES[metal] : DAILY.played) : nothing}
      </td>
    `;
  }
}

customElements.define("snake-calendar", SnakeCalendar);
