import { html, nothing, type TemplateResult } from "lit";
import { icon, ICONS } from "../components/parts.ts";
import type { Session } from "../play/session.ts";
import { gameName } from "../play/words.ts";
import { watchStored } from "../replay/screen.ts";
import { bests, replays, totals } from "../storage/history.ts";
import type { Result } from "../storage/store.ts";
import type { MenuContext } from "./context.ts";
import { figures } from "./fields.ts";
import { duration, moment } from "./formats.ts";

export function scoresPage({ session }: MenuContext): TemplateResult {
  const { games, score, wins, time } = totals(session.store);
  return html`
    ${figures({ Games: games, Eaten: score, Wins: wins, Played: duration(time) })}
    <h3>Best scores</h3>
    ${resultList(session, bests(session.store), "Score a point, and your best will be here.")}
  `;
}

export function replaysPage({ session }: MenuContext): TemplateResult {
  const empty = "Your last 20 games and all your bests will be here to watch, share and race.";
  return resultList(session, replays(session.store), empty);
}

/** Finished games, each of which opens its replay. */
export function resultList(
  session: Session,
  results: (Result & { isBest?: boolean })[],
  empty: string,
): TemplateResult {
  const row = ({ setup, context, score, date, record, isBest }: typeof results[number]) =>
    html`
      <li>
        <button class="entry" ?disabled=${!record} @click=${() => watchStored(session, record!)}>
          <b>${score}</b>
          <span>
            ${gameName(setup, context)}
            <small>
              ${isBest ? "Best · " : nothing}${context.assisted ? "Autopilot · " : nothing}${moment(
                date,
              )}
            </small>
          </span>
          ${record ? icon(ICONS.play) : nothing}
        </button>
      </li>
    `;
  return results.length > 0
    ? html`<ul>${results.map(row)}</ul>`
    : html`<p class="empty">${empty}</p>`;
}
