import type { GameRecord } from "../../core/game/record.ts";
import type { SavedGame } from "../data/types.ts";
import type { Plan } from "../play/plan.ts";
import type { App } from "./app.ts";

// The ways to a game, from any screen. Each says whether it got there.

export function play(app: App, plan: Plan): Promise<boolean> {
  return arrive(app, app.session.begin(plan));
}

export function resume(app: App, saved: SavedGame, plan?: Plan): Promise<boolean> {
  return arrive(app, app.session.resume(saved, plan));
}

/** A player who has gone elsewhere while the game was loading is left there. */
async function arrive({ session, trail }: App, opening: Promise<boolean>): Promise<boolean> {
  const from = trail.screen;
  if (!await opening) return false;
  if (trail.screen !== from) session.round!.match.pause();
  // From a level, Back leads to the map or the editor that it was begun from.
  else if (session.round!.plan.level) trail.show("play");
  else trail.branch("play");
  return trail.screen === "play";
}

export function watch(app: App, record: GameRecord, address?: string): void {
  app.replay = record;
  app.trail.show("replay", address);
}

export function share(app: App, record: GameRecord): void {
  app.sharing = record;
  app.trail.show("share");
}
