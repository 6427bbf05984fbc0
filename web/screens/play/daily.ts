import { html, nothing, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { MEDALS, reached } from "../../../core/game/daily_medals.ts";
import { adoptStyle } from "../../platform/style.ts";
import type { DailyKeeper } from "../../play/daily_keeper.ts";
import { targetsOf } from "../../play/daily_targets.ts";
import type { Round } from "../../play/round.ts";
import { DAILY } from "../../text/daily.ts";
import { dailyCaveat } from "../../text/names.ts";
import { medal } from "../../ui/medal.ts";
import { crown } from "../../ui/parts.ts";
import type { App } from "../app.ts";
import { bestChip, note } from "./bar.ts";
import { classicBar } from "./classic.ts";
import style from "./daily.css" with { type: "text" };
import { dailyResult } from "./daily_result.ts";
import type { Face } from "./face.ts";
import { twistCaption } from "./panels.ts";
import { placeTags } from "./tags.ts";
import { standingIn } from "./variants.ts";

adoptStyle(style);

/** The daily challenge, alone or against a friend's ghost. */
export const daily: Face = {
  surround: (app, round) => classicBar(app, round, nextMedal(app, round)),
  labels: (_, round) => youTag(round),
  caption: (round) => round.match.ghost && challengeLine(round),
  result: dailyResult,
};

/** A snake of one cell is easily missed on a board that the player has never seen. */
function youTag({ game, turned }: Round): unknown {
  if (game.world.players[0].snake.length > 1) return nothing;
  const [[x, y]] = placeTags(game, turned);
  return html`<p class="tag" aria-hidden="true" .style=${`--x:${x};--y:${y}`}><span>${DAILY.you}</span></p>`;
}

/** Someone who comes by a link has seen nothing else that says what this is. */
function challengeLine({ game, keeper, makings: { ghostScore } }: Round): TemplateResult {
  const { challenge, racesFriend } = keeper as DailyKeeper;
  const line = DAILY.race(challenge.date, ghostScore!, racesFriend);
  return html`<b class="challenge">${line}</b> ${twistCaption(game.setup)}`;
}

/** The medal that this game is playing for. With gold in hand, it is playing for the best. */
function nextMedal(app: App, round: Round): TemplateResult {
  const { game: { setup, world }, match } = round;
  const { context, challenge, best } = round.keeper as DailyKeeper;
  const [{ score }] = world.players;
  const targets = targetsOf(app, challenge);
  const standing = match.ghost && match.phase !== "ready" && standingIn(round);
  if (!targets) return standing ? note(standing) : bestChip(round);
  const next = Math.min(reached(score, targets), MEDALS.length - 1);
  const left = targets[next] - score;
  const metal = MEDALS[next];
  const progress = left > 0 ? DAILY.toGo(left, metal) : crown(Math.max(best, score));
  const remark = dailyCaveat(setup, context);
  return html`
    <p class="note next-medal">
      ${keyed(reached(score, targets), medal(metal, targets[next], left <= 0))}
      <span class="words">${standing || progress} ${remark
        ? html`<small>${remark}</small>`
        : nothing}</span>
    </p>
  `;
}
