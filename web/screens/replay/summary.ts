// What the viewer and the share page both say of a game.
import { levelOf } from "../../../core/blueprint/progress.ts";
import type { Engine } from "../../../core/game/engine.ts";
import type { Setup } from "../../../core/game/options.ts";
import { measureOf, meritOf } from "../../data/levels.ts";
import { levelName } from "../../text/levels.ts";
import { wonWords } from "../../text/marks.ts";
import { gameName } from "../../text/names.ts";

export const scoresOf = ({ world, setup }: Engine) =>
  world.players.slice(0, setup.players).map(({ score }) => score).join("–");

/** How well a level was won, to set beside another run of it. */
export function winLine(end: Engine): string | undefined {
  const level = end.status === "won" && levelOf(end.setup);
  return level ? wonWords(measureOf(level), meritOf(end)) : undefined;
}

export function titleOf(setup: Setup): string {
  const level = levelOf(setup);
  return level ? levelName(level) : gameName(setup);
}
