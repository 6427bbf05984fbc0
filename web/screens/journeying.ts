// The ways into the Journey's levels, from any screen.
import { checkOneOf } from "../../core/base/check.ts";
import type { Level } from "../../core/blueprint/level.ts";
import { LEVELS } from "../../core/levels/journey.ts";
import { type Speed, SPEEDS } from "../../core/state/clock.ts";
import type { GameContext, Settings } from "../data/types.ts";
import type { Asked } from "../play/address.ts";
import { levelToPlay } from "../play/journey.ts";
import { levelPlan } from "../play/level_plan.ts";
import type { Plan } from "../play/plan.ts";
import { JOURNEY } from "../text/journey.ts";
import { play, resume } from "./actions.ts";
import type { App } from "./app.ts";

export function journeyPlan(level: Level, { stepwise }: Settings, speed?: Speed): Plan {
  return levelPlan(level, { source: "journey", speed: speed ?? (stepwise ? "step" : undefined) });
}

/** Goes on with a level's unfinished game, or else begins one. */
export function playLevel(app: App, level: Level = levelToPlay(app.store)): Promise<boolean> {
  const saved = app.store.unfinished().find(({ context }) => isOf(level, context));
  const plan = journeyPlan(level, app.settings);
  return saved ? resume(app, saved, plan) : play(app, plan);
}

/** The game that a query with a `level` asks for. A bad value throws an error that names it. */
export function readLevelQuery(parameters: Map<string, string>, settings: Settings): Asked {
  const [id, asked] = [parameters.get("level")!, parameters.get("speed")?.toLowerCase()];
  const level = LEVELS.find((level) => level.id === id);
  if (!level) {
    throw new RangeError(JOURNEY.noLevel(id.slice(0, 20), LEVELS[0].id, LEVELS.at(-1)!.id));
  }
  const speed = asked ? checkOneOf("speed", asked, SPEEDS) : undefined;
  return {
    plan: journeyPlan(level, settings, speed),
    matches: (setup, context) => isOf(level, context) && setup.speed === (speed ?? setup.speed),
  };
}

function isOf({ id }: Level, { level }: GameContext): boolean {
  return level?.source === "journey" && level.id === id;
}
