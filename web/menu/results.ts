import { html, nothing, type TemplateResult } from "lit";
import { MODES } from "../../core/rules/mod.ts";
import { icon, ICONS } from "../components/parts.ts";
import type { Result } from "../data/entries.ts";
import { bests, replays, totals } from "../data/history.ts";
import type { Session } from "../play/session.ts";
import { gameName } from "../play/words.ts";
import { watchStored } from "../replay/screen.ts";
import type { MenuContext } from "./context.ts";
import { figures } from "./fields.ts";
import { calendarDay, duration, moment } from "./formats.ts";
import { isReturningTo } from "./return.ts";

export function scoresPage({ session }: MenuContext): TemplateResult {
  const { games, score, wins, time } = totals(session.store);
  const place = ({ setup }: Result) => MODES.indexOf(setup.mode);
  const byGame = bests(session.store).sort((a, b) => place(a) - place(b) || b.score - a.score);
  return html`
    ${figures({ Games: games, Eaten: score, Wins: wins, Played: duration(time) })}
    <h3>Best scores</h3>
    ${resultList(session, byGame, "Score a point, and your best will be here.")}
  `;
}

export function replaysPage({ session }: MenuContext): TemplateResult {
  const empty = "Your last 20 games and all your bests will be here to watch, share and race.";
  return resultList(session, replays(session.store), empty);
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
