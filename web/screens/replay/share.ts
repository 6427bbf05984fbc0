import { html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { until } from "lit/directives/until.js";
import type { GameRecord } from "../../../core/game/record.ts";
import { streakOf } from "../../data/history.ts";
import { makeLink } from "../../data/share/link.ts";
import type { Store } from "../../data/store.ts";
import { dailyLine } from "../../text/daily.ts";
import { SHARE } from "../../text/replay.ts";
import "../../ui/share_box.ts";
import type { App } from "../app.ts";
import { page } from "../page.ts";

export function sharePage(app: App): TemplateResult {
  const { record, daily } = app.sharing!;
  const best = daily && app.store.dailyResult(daily);
  return page(
    app,
    SHARE.title,
    html`
      ${best ? dailyShare(app.store, daily, best.score) : nothing}
      ${guard([record], () => until(linkBox(record)))}
    `,
  );
}

export function dailyShare(store: Store, date: string, score: number): TemplateResult {
  const line = dailyLine(date, score, streakOf(store).current, homeAddress());
  return html`<snake-share-box .words=${SHARE.daily} .text=${line}></snake-share-box>`;
}

async function linkBox(record: GameRecord): Promise<TemplateResult> {
  try {
    const link = await makeLink(record, homeAddress());
    const isLocal = ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname);
    return html`
      <snake-share-box brief .words=${SHARE.link} .text=${link}></snake-share-box>
      <small>${SHARE.inside} ${isLocal ? SHARE.local : nothing}</small>
    `;
  } catch (error) {
    return html`<p class="error" role="alert">${(error as Error).message}</p>`;
  }
}

/** Where this copy of the app lives. */
function homeAddress(): string {
  return location.origin + location.pathname;
}
