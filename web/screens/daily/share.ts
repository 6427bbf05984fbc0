import { html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { until } from "lit/directives/until.js";
import { challengeOf } from "../../../core/game/daily_version.ts";
import { decodeRecord } from "../../../core/game/record_text.ts";
import { attemptsAt } from "../../data/daily.ts";
import { streakOf } from "../../data/history.ts";
import { makeLink } from "../../data/share/link.ts";
import type { Best } from "../../data/types.ts";
import { homeAddress, isLocal } from "../../platform/sharing.ts";
import { targetsOf } from "../../play/daily_targets.ts";
import { DAILY, dailyLine, type Report } from "../../text/daily.ts";
import { SHARE } from "../../text/replay.ts";
import "../../ui/share_box.ts";
import type { App } from "../app.ts";
import { page } from "../page.ts";
import { queryOf } from "./link.ts";
import { paintResult } from "./picture.ts";

export function dailySharePage(app: App): TemplateResult {
  const { store } = app;
  const best = app.sharedDaily!;
  const challenge = challengeOf(best.context.daily!, best.setup);
  const report = {
    date: challenge.date,
    score: best.score,
    targets: targetsOf(app, challenge),
    attempts: attemptsAt(store, challenge),
    streak: streakOf(store).current,
  };
  const home = homeAddress() + queryOf(challenge);
  const body = () => until(sharedDay(app, best, report, home));
  return page(app, SHARE.title, guard([best, !report.targets], body));
}

/** All is made beforehand, since a share sheet opens only straight after a tap. */
async function sharedDay({ look }: App, best: Best, report: Report, home: string) {
  // With its replay cleared, or in a browser that cannot pack one, the link has no ghost.
  const link = best.record
    ? await makeLink(decodeRecord(best.record), home).catch(() => home)
    : home;
  const { canvas, file } = await paintResult(best, report, look);
  return html`
    <div class="shared-day">
      ${canvas}
      <snake-share-box lines .words=${DAILY.share} .text=${dailyLine(
        report,
        link,
      )} .picture=${file}></snake-share-box>
    </div>
    <small>${link === home ? nothing : DAILY.ghost} ${isLocal() ? SHARE.local : nothing}</small>
  `;
}
