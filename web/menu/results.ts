import { html, nothing, type TemplateResult } from "lit";
import { icon, ICONS } from "../components/parts.ts";
import type { Result } from "../data/types.ts";
import { bestsByGame, dailies, replays, totals } from "../data/history.ts";
import type { Session } from "../play/session.ts";
import { gameName } from "../play/words.ts";
import { watchStored } from "../replay/screen.ts";
import { HISTORY } from "../text/history.ts";
import type { MenuContext } from "./context.ts";
import { figures } from "./fields.ts";
import { calendarDay, duration, moment } from "./formats.ts";
import { isReturningTo } from "./return.ts";

export function scoresPage({ session }: MenuContext): TemplateResult {
  const { games, score, wins, time } = totals(session.store);
  const [bests, days] = [bestsByGame(session.store), dailies(session.store)];
  const section = (title: string, results: Result[]) =>
    html`<h3>${title}</h3>${resultList(session, results, HISTORY.noScores)}`;
  return html`
    ${figures({ Games: games, Eaten: score, Wins: wins, Played: duration(time) })}
    ${bests.length > 0 || days.length === 0 ? section(HISTORY.bests, bests) : nothing}
    ${days.length > 0 ? section(HISTORY.dailies, days) : nothing}
  `;
}

export function replaysPage({ session }: MenuContext): TemplateResult {
  return resultList(session, replays(session.store), HISTORY.noReplays);
}

type Listed = Result & { isBest?: boolean };

/** Finished games, each of which opens its replay. */
export function resultList(session: Session, results: Listed[], empty: string): TemplateResult {
  const row = (result: Listed) =>
    result.record
      ? html`
        <li>
          <button
            class="entry"
            ?autofocus=${isReturningTo(result.id)}
            @click=${() => watchStored(session, result)}
          >${describe(result)} ${icon(ICONS.play)}</button>
        </li>
      `
      : html`<li class="entry">${describe(result)}</li>`;
  return results.length > 0
    ? html`<ul>${results.map(row)}</ul>`
    : html`<p class="empty">${icon(ICONS.best)} ${empty}</p>`;
}

function describe({ setup, context: { rival, daily, assisted }, score, date, isBest }: Listed) {
  const [mode, ...details] = gameName(setup, { rival }).split(" · ");
  const best = html`<em>${icon(ICONS.best)}<span class="unseen">Best</span></em>`;
  return html`
    <b>${score}</b>
    <span>
      ${daily ? "Daily" : assisted ? "Autopilot" : mode} ${isBest ? best : nothing}
      <small>${(daily ? setup.twists : details).join(" · ")}</small>
    </span>
    <small>${daily ? calendarDay(daily) : moment(date)}</small>
  `;
}
