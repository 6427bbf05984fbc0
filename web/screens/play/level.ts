import { html, nothing, type TemplateResult } from "lit";
import type { Aim, Level } from "../../../core/blueprint/level.ts";
import { factsOf, levelOf, progressOf, standingOf } from "../../../core/blueprint/progress.ts";
import { isWaiting } from "../../../core/twists/peaceful.ts";
import { adoptStyle } from "../../platform/style.ts";
import { isTouchScreen } from "../../play/plan.ts";
import type { Round } from "../../play/round.ts";
import { COMMON } from "../../text/app.ts";
import { aimWords, goalWords, LEVEL, levelName, runningAimWords } from "../../text/levels.ts";
import { UNDO } from "../../ui/icons.ts";
import { figure, icon, iconButton, ICONS, unseen } from "../../ui/parts.ts";
import { STAR } from "../../ui/stars.ts";
import type { App } from "../app.ts";
import { startOver } from "./again.ts";
import { menuButton, pauseButton } from "./bar.ts";
import type { Face } from "./face.ts";
import style from "./level.css" with { type: "text" };
import { undo } from "./level_card.ts";
import { type Card, resultCard } from "./result_card.ts";

adoptStyle(style);

/** Any level: its goal and aims as they stand, and the quick ways to have another go. */
const FRAME: Face = {
  classes: () => "quest",

  surround(app, round) {
    const level = levelOf(round.game.setup)!;
    const { done, of } = progressOf(level, round.game.world);
    return html`
      <header class="bar">
        <div class="goal" .style=${`--share:${of && done / of * 100}%`}>
          <h2>${levelName(level)}</h2>
          ${of > 0 ? figure(`${done}/${of}`) : nothing}
          <p>${goalWords(level)}</p>
        </div>
        ${iconButton(LEVEL.retry, "M20 4v5h-5M19 9a8 8 0 1 0 1 5", () => startOver(app))}
        ${pauseButton(round)} ${leaveButton(app)}
        ${level.aims.length > 0
          ? html`<ul class="aims" aria-label=${LEVEL.aims}>${
            level.aims.map((aim) => aimChip(level, round, aim))
          }</ul>`
          : nothing}
      </header>
      ${undoButton(app, round)}
    `;
  },

  caption(round) {
    const { hint } = levelOf(round.game.setup)!;
    return isSlowedToSteps(round) ? html`<b class="stepwise">${LEVEL.stepwise}</b> ${hint}` : hint;
  },

  commentary(_, round) {
    const advice = adviceFor(round);
    if (advice) return html`<p class="hint">${advice}</p>`;
    return isSlowedToSteps(round) ? html`<small>${LEVEL.stepwise}</small>` : nothing;
  },
};

/** The face of a level whose result is `cardOf`. "Again" does what that card's big button does. */
export function levelFace(cardOf: (app: App, round: Round) => Card): Face {
  return {
    ...FRAME,
    result: (app, round) => resultCard(app, round, cardOf(app, round)),
    again: (app, round) => cardOf(app, round).primary[1](),
  };
}

function isSlowedToSteps({ game, match }: Round): boolean {
  return match.stepping && levelOf(game.setup)!.speed !== "step";
}

/** For the two moments at which a game seems not to work: a snake held up, and a burrow still shut. */
function adviceFor({ game: { setup, world } }: Round): string | undefined {
  const level = levelOf(setup)!;
  const { done, of } = progressOf(level, world);
  const isOnBurrow = level.goal.kind === "burrow" &&
    factsOf(level).burrows.some((cell) => world.board.occupancy.has(cell));
  if (isWaiting(world, 0)) return LEVEL.held(isTouchScreen());
  if (isOnBurrow && done < of) return LEVEL.shut(of - done);
}

function aimChip(level: Level, { game }: Round, aim: Aim): TemplateResult {
  const { state, value } = standingOf(level, game.world, aim);
  const isCounted = game.instants > 0 && state !== "missed";
  return html`
    <li class=${state}>
      ${icon(STAR)} <span>${isCounted ? runningAimWords(aim, value) : aimWords(aim)}</span>
      ${unseen(LEVEL.states[state])}
    </li>
  `;
}

/** Under the board, where the thumb is. */
function undoButton(app: App, { match }: Round): unknown {
  if (!match.stepping || match.phase === "ready" || match.isStopped) return nothing;
  return html`
    <button class="take-back" aria-label=${LEVEL.undo} @click=${() => undo(app)}>
      ${icon(UNDO)} <span>${LEVEL.undo}</span>
    </button>
  `;
}

/** Back to the map or the editor, if that is where the level was begun. */
function leaveButton(app: App): TemplateResult {
  const { trail } = app;
  return trail.screens.length > 2
    ? iconButton(COMMON.back, ICONS.close, () => trail.back())
    : menuButton(app);
}
