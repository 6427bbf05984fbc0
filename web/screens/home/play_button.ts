import { html, type TemplateResult } from "lit";
import type { SavedGame, Settings } from "../../data/types.ts";
import { planFor } from "../../play/plan.ts";
import { planLike } from "../../play/next_plan.ts";
import { COMMON, GAME_NAMES, NOT_LOADED } from "../../text/app.ts";
import { HOME } from "../../text/home.ts";
import { icon, ICONS } from "../../ui/parts.ts";
import { play, resume } from "../actions.ts";
import type { App } from "../app.ts";

/** Goes on with what was last played: the very game if it is unfinished, or else another like it. */
export function playButton(app: App, latest?: SavedGame): TemplateResult {
  const last = lastPlayed(app);
  const saved = latest && isOfKind(app, latest, last) ? latest : undefined;
  const level = saved?.context.level;
  const game = level?.name ?? GAME_NAMES[last];
  const what = saved ? HOME.resume(game, level ? 0 : saved.score) : game;
  return html`
    <button class="primary play" aria-describedby="what"
      @click=${() => saved ? resume(app, saved) : begin(app, last)}>
      ${icon(ICONS.play)}
      <span>${COMMON.play} <small id="what" aria-hidden="true">${what}</small></span>
    </button>
  `;
}

/** Classic is the setting's default, for those who played before there was a Journey. */
function lastPlayed({ settings: { last }, store: { shelf } }: App): Settings["last"] {
  const hasPlayed = (["game", "best", "totals"] as const).some((kind) => shelf.names(kind).length);
  return last === "classic" && !hasPlayed ? "journey" : last;
}

function isOfKind({ store }: App, saved: SavedGame, kind: Settings["last"]): boolean {
  const { context } = saved;
  if (context.level) return kind === context.level.source;
  if (context.daily) return kind === "daily";
  const setup = store.setupOf(saved);
  if (!setup) return true;
  if (kind !== "own") return setup.mode === kind;
  // Only a size that no sheet offers, or a list of food, tells a typed board from plain Classic.
  return setup.mode === "classic" && !context.ghost && !planLike(setup, context).turns;
}

async function begin(app: App, last: Settings["last"]): Promise<unknown> {
  const { settings } = app;
  if (last === "journey") {
    return import("../journeying.ts").then(
      ({ playLevel }) => playLevel(app),
      () => app.say(NOT_LOADED),
    );
  }
  if (last === "daily") {
    return import("../../play/daily_plan.ts").then(
      ({ dailyPlan }) => play(app, dailyPlan()),
      () => app.say(NOT_LOADED),
    );
  }
  if (last !== "own") return play(app, planFor(last, settings));
  const own = await import("../../play/own_plan.ts").catch(() => app.say(NOT_LOADED));
  try {
    if (own) return play(app, own.ownPlan(settings.ownBoard, settings.ownSpeed));
  } catch {
    // The form has been edited since, and can say what is wrong with it.
    app.trail.show("own");
  }
}
