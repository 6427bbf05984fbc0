import { html, nothing } from "lit";
import type { Level } from "../../../core/blueprint/level.ts";
import { levelOf } from "../../../core/blueprint/progress.ts";
import { createEngine } from "../../../core/game/create.ts";
import { levelOptions } from "../../../core/game/level_options.ts";
import { LEVELS, solutionOf } from "../../../core/levels/mod.ts";
import type { Direction } from "../../../core/mod.ts";
import { starCount, starsOf } from "../../data/stars.ts";
import { isOpen, nextGate, WORLDS } from "../../play/journey.ts";
import type { LevelKeeper } from "../../play/level_keeper.ts";
import type { Round } from "../../play/round.ts";
import { JOURNEY, WORLD_NAMES } from "../../text/journey.ts";
import { watch } from "../actions.ts";
import type { App } from "../app.ts";
import { journeyPlan, playLevel } from "../journeying.ts";
import { lookIn } from "../world_look.ts";
import type { Face } from "./face.ts";
import { levelFace } from "./level.ts";
import { levelCard, retryButton } from "./level_card.ts";
import type { Card } from "./result_card.ts";

const SETBACKS_BEFORE_HELP = 3;
const SLOWER = { fast: "normal", normal: "slow", slow: "step", step: undefined } as const;

/** A level of the Journey: in its world's garden, and leading on to the next. */
export const journeyFace: Face = {
  ...levelFace(journeyCard),
  look: (app, { game }) => lookIn(app, levelOf(game.setup)!.world),
};

function journeyCard(app: App, round: Round): Card {
  const keeper = round.keeper as LevelKeeper;
  // The level as it is today, which a saved game's may not be.
  const index = LEVELS.findIndex(({ id }) => id === keeper.context.level!.id);
  const [level, next] = [LEVELS[index], LEVELS[index + 1]];
  const showMap = () => app.trail.branch("journey");
  const map = html`<button @click=${showMap}>${JOURNEY.map}</button>`;
  const isWon = round.game.status === "won";
  const goesOn = next && isOpen(app.store, next);
  const card = levelCard(app, round, isWon && !goesOn ? nothing : map);
  const needsHelp = level && keeper.setbacks >= SETBACKS_BEFORE_HELP &&
    round.game.world.notes.stars < 3;
  const news = isWon && milestone(app, keeper, next);
  const body = html`
    ${card.body} ${news ? html`<p class="beaten">${news}</p>` : nothing}
    ${needsHelp ? help(app, round, level) : nothing}
  `;
  if (!isWon) return { ...card, body };
  return {
    ...card,
    body,
    primary: goesOn ? [JOURNEY.next, () => playLevel(app, next)] : [JOURNEY.map, showMap],
    others: html`${retryButton(app)} ${card.others}`,
  };
}

/** A world that has just opened, one that bars the way, or the end of the Journey. */
function milestone({ store }: App, { gained }: LevelKeeper, next?: Level): string | undefined {
  const stars = starCount(store);
  const opened = WORLDS.findIndex(({ gate }) => gate <= stars && gate > stars - gained);
  if (opened >= 0) return JOURNEY.opened(WORLD_NAMES[opened]);
  const shut = nextGate(store);
  if (next?.world === shut + 1) return JOURNEY.toOpen(WORLDS[shut].gate - stars, WORLD_NAMES[shut]);
  if (gained > 0 && LEVELS.every(({ id }) => starsOf(store, id))) return JOURNEY.finished;
}

function help(app: App, { game }: Round, level: Level): unknown {
  const speed = SLOWER[game.setup.speed];
  const slowDown = () => app.session.begin(journeyPlan(level, app.settings, speed));
  return html`
    <div class="row help">
      ${speed
        ? html`<button @click=${slowDown}>${
          speed === "step" ? JOURNEY.stepByStep : JOURNEY.slower
        }</button>`
        : nothing}
      <button @click=${() => watchSolution(app, level)}>${JOURNEY.solution}</button>
    </div>
  `;
}

/** As a replay, so that it earns nothing and can be paused and stepped through. */
function watchSolution(app: App, level: Level): void {
  const game = createEngine(levelOptions(level));
  game.credits = { seats: ["autopilot"] };
  for (const move of solutionOf(level)) {
    if (move !== ".") game.steer(0, move as Direction);
    game.step();
  }
  watch(app, game.record());
}
