import { html, nothing, type TemplateResult } from "lit";
import { endingOfRound, isCelebrated } from "../../play/outcome.ts";
import type { Round } from "../../play/round.ts";
import { championOf } from "../../play/series.ts";
import { COMMON } from "../../text/app.ts";
import { type Ending, headline, RESULT } from "../../text/result.ts";
import { causeOf } from "../../play/cause.ts";
import { crown, figure, unseen } from "../../ui/parts.ts";
import "../../ui/swatch.ts";
import type { App } from "../app.ts";
import { playAgain } from "./again.ts";
import { contestOn } from "./contest.ts";
import { contestResult } from "./contest_result.ts";
import { homeButton, replayButton, shareButton } from "./result_buttons.ts";
import { type Card, resultCard } from "./result_card.ts";

export function resultPanel(app: App, round: Round): TemplateResult {
  const { game, keeper, seats } = round;
  return resultCard(app, round, {
    ...seats.length > 1 ? contestResult(contestOn(app, round)) : loneResult(app, round),
    isAssisted: keeper.context.assisted,
    primary: [againLabel(round), () => playAgain(app)],
    others: html`
      ${replayButton(app, game)}
      ${shareButton(app, game)}
      ${optionsButton(app, round)}
      ${homeButton(app)}
    `,
  });
}

/** The headline alone, for a player who sits on the other side of the screen. */
export function verdict(round: Round): TemplateResult {
  return html`<h2>${headline(endingOfRound(round))}</h2>`;
}

/** The way to this game's sheet. Races and the autopilot's games have none. */
export function optionsButton({ trail }: App, { plan }: Round): unknown {
  if (plan.ghost || plan.watch || plan.daily || plan.level) return nothing;
  const sheet = plan.own || plan.options.layout ? "own" : plan.options.mode;
  return html`<button @click=${() => trail.show(sheet)}>${COMMON.options}</button>`;
}

function againLabel({ match, keeper: { series } }: Round): string {
  if (match.watching) return RESULT.watchAgain;
  if (!series) return RESULT.again;
  return championOf(series) === undefined ? RESULT.nextRound : RESULT.rematch;
}

function loneResult(app: App, round: Round): Pick<Card, "title" | "body" | "isCelebrated"> {
  const { game, seats } = round;
  const ending = endingOfRound(round);
  return {
    title: headline(ending),
    isCelebrated: isCelebrated(ending, seats),
    body: html`<p class="quiet">${causeOf(game, seats)}</p> ${score(app, round, ending)}`,
  };
}

function score({ look }: App, { game, keeper }: Round, ending: Ending): TemplateResult {
  const { world: { players: [{ score }], time, notes }, setup } = game;
  const { best, newBest, context } = keeper;
  const isChase = setup.mode === "chase";
  const remark = context.assisted
    ? RESULT.noBest
    : newBest && ending.kind !== "best" && RESULT.newBest;
  const details = isChase && RESULT.chase(Math.floor(time / 1000), notes.contacts ?? 0);
  return html`
    <p class="total">
      ${isChase ? nothing : html`<snake-swatch food .look=${look}></snake-swatch>`}
      ${unseen(RESULT.score)} ${figure(score)} ${best > 0 && !context.assisted
        ? crown(best)
        : nothing}
    </p>
    ${[details, remark].map((line) => line ? html`<small>${line}</small>` : nothing)}
  `;
}
