import { html, nothing, type TemplateResult } from "lit";
import type { Level } from "../../../core/blueprint/level.ts";
import { levelOf, progressOf, standingOf } from "../../../core/blueprint/progress.ts";
import type { World } from "../../../core/state/world.ts";
import { causeOf } from "../../play/cause.ts";
import type { Round } from "../../play/round.ts";
import { aimWords, goalWords, LEVEL, levelName } from "../../text/levels.ts";
import { icon, unseen } from "../../ui/parts.ts";
import { STAR } from "../../ui/stars.ts";
import type { App } from "../app.ts";
import { startOver } from "./again.ts";
import { homeButton, replayButton, shareButton } from "./result_buttons.ts";
import type { Card } from "./result_card.ts";

export function undo({ session }: App): void {
  session.goOn((sequels) => sequels.undoMove());
}

/** The result of any level. `leave` is its last button. */
export function levelCard(app: App, round: Round, leave: unknown = homeButton(app)): Card {
  const { game, match, seats } = round;
  const level = levelOf(game.setup)!;
  const { stars } = game.world.notes;
  const { done, of } = progressOf(level, game.world);
  // One slip should not cost a whole puzzle.
  const undoes = match.stepping && !stars;
  return {
    title: LEVEL.verdicts[stars],
    isCelebrated: stars === 3,
    body: stars
      ? html`<p class="quiet">${levelName(level)}</p>${landingStars(level, game.world)}`
      : html`
        <p class="quiet">${causeOf(game, seats)}</p>
        ${done > 0 ? html`<p>${LEVEL.gotTo(done, of)}</p>` : nothing}
      `,
    primary: undoes ? [LEVEL.undo, () => undo(app)] : [LEVEL.tryAgain, () => startOver(app)],
    others: html`
      ${undoes ? retryButton(app) : nothing}
      ${replayButton(app, game)}
      ${stars ? shareButton(app, game) : nothing}
      ${leave}
    `,
  };
}

export function retryButton(app: App): TemplateResult {
  return html`<button @click=${() => startOver(app)}>${LEVEL.retry}</button>`;
}

/** Each star stands over what it is for. The earned ones come first, and land in turn. */
function landingStars(level: Level, world: World): TemplateResult {
  const aims = level.aims.map((aim) => {
    const { state, value } = standingOf(level, world, aim);
    const reached = "count" in aim ? LEVEL.reached(aim.kind, value) : "";
    return { words: aimWords(aim), reached, isEarned: state !== "missed" };
  }).sort((a, b) => +b.isEarned - +a.isEarned);
  const given = (words: string) => ({ words, reached: "", isEarned: true });
  const free = Array(2 - aims.length).fill(given(LEVEL.freeStar));
  const all = [given(goalWords(level)), ...free, ...aims];
  const star = ({ words, reached, isEarned }: typeof aims[number], index: number) =>
    html`
      <li class=${isEarned ? "earned" : ""} .style=${`--n:${index}`}>
        ${icon(STAR)} ${words} ${unseen(isEarned ? LEVEL.earned : LEVEL.states.missed)}
        ${reached ? html`<small>${reached}</small>` : nothing}
      </li>
    `;
  return html`<ul class="landing" aria-label=${LEVEL.stars(world.notes.stars)}>${
    all.map(star)
  }</ul>`;
}
