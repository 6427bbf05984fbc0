// Duel's sheet, when it is opened between two rounds of a match.
import { roundsOf } from "../../data/scoring.ts";
import { hasSamePlayers } from "../../play/next_plan.ts";
import type { Plan } from "../../play/plan.ts";
import type { Round } from "../../play/round.ts";
import { championOf } from "../../play/series.ts";
import type { App } from "../app.ts";

/** Whether the player has come here from an undecided match, with no round under way. */
export function isBetweenRounds({ session: { round }, trail }: App): boolean {
  const series = round?.keeper.series;
  return trail.screens.includes("play") && roundsOf(series) > 0 &&
    championOf(series) === undefined && round!.match.phase !== "paused";
}

export function continues({ keeper: { context, series }, game }: Round, plan: Plan): boolean {
  return hasSamePlayers(plan, { ...context, options: game.setup }) &&
    championOf({ ...series!, target: plan.target }) === undefined;
}

export async function playNextRound({ session, trail }: App, plan: Plan): Promise<void> {
  const isOn = await session.goOn((sequels) => sequels.replace(plan));
  if (isOn && trail.screen === "duel") trail.branch("play");
}
