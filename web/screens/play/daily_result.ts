import { html, nothing, type TemplateResult } from "lit";
import { MEDALS, reached } from "../../../core/game/daily_medals.ts";
import { attemptsAt } from "../../data/daily.ts";
import { streakOf } from "../../data/history.ts";
import { localDate } from "../../platform/local_date.ts";
import { causeOf } from "../../play/cause.ts";
import type { DailyKeeper } from "../../play/daily_keeper.ts";
import { targetsOf } from "../../play/daily_targets.ts";
import { endingOfRound, isCelebrated } from "../../play/outcome.ts";
import type { Round } from "../../play/round.ts";
import { DAILY } from "../../text/daily.ts";
import { dailyCaveat } from "../../text/names.ts";
import { headline, RESULT } from "../../text/result.ts";
import { medalRow } from "../../ui/medal.ts";
import { crown, figure, unseen } from "../../ui/parts.ts";
import { share } from "../actions.ts";
import type { App } from "../app.ts";
import { playAgain } from "./again.ts";
import { homeButton, replayButton } from "./result_buttons.ts";
import { resultCard } from "./result_card.ts";

export function dailyResult(app: App, round: Round): TemplateResult {
  const { store, trail } = app;
  const { game, seats } = round;
  const { context, challenge, newBest, earlierBest } = round.keeper as DailyKeeper;
  const [{ score }] = game.world.players;
  const targets = targetsOf(app, challenge);
  // Practice has none.
  const best = store.bestOf(game.setup, context);
  const top = best?.score ?? score;
  const held = reached(top, targets);
  const isFresh = newBest && reached(score, targets) > reached(earlierBest, targets);
  const fresh = isFresh ? MEDALS[reached(score, targets) - 1] : undefined;
  const ending = endingOfRound(round);
  const facts = [
    dailyCaveat(game.setup, context),
    targets?.[held] && DAILY.short(targets[held] - score, MEDALS[held]),
    ...best ? DAILY.attempt(attemptsAt(store, challenge), streakOf(store).current) : [],
  ];
  const isPast = !context.practice && challenge.date !== localDate();
  const shareIt = () => {
    app.sharedDaily = best;
    if (best) trail.show("dailyShare");
    else share(app, game.record());
  };

  return resultCard(app, round, {
    title: fresh ? DAILY.medal(fresh) : headline(ending),
    isCelebrated: isFresh || isCelebrated(ending, seats),
    body: html`
      <p class="quiet">${fresh && ending.kind === "race"
        ? headline(ending)
        : causeOf(game, seats)}</p>
      <div class="award">
        <p class="total">
          ${unseen(RESULT.score)} ${figure(score)} ${top > score ? crown(top) : nothing}
        </p>
        ${medalRow(top, targets, fresh)}
      </div>
      <small>${facts.filter(Boolean).join(" · ")}</small>
    `,
    primary: [isPast ? DAILY.newDay : RESULT.again, () => playAgain(app)],
    others: html`
      ${replayButton(app, game)}
      <button @click=${shareIt}>${RESULT.share}</button>
      <button @click=${() => trail.show("daily")}>${DAILY.calendar}</button>
      ${homeButton(app)}
    `,
  });
}
