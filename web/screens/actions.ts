import type { GameRecord } from "../../core/game/record.ts";
import type { SavedGame } from "../data/types.ts";
import type { Plan } from "../play/plan.ts";
import type { App } from "./app.ts";

// The ways to a game, from any screen. Each says whether it got there.

export async function play({ session, trail }: App, plan: Plan): Promise<boolean> {
  const isOn = await session.begin(plan);
  if (isOn) trail.branch("play");
  return isOn;
}

export async function resume({ session, trail }: App, saved: SavedGame): Promise<boolean> {
  const isOn = await session.resume(saved);
  if (isOn) trail.branch("play");
  return isOn;
}

export function watch(app: App, record: GameRecord, address?: string): void {
  app.replay = record;
  app.trail.show("replay", address);
}

export function share(app: App, record: GameRecord, daily?: string): void {
  app.sharing = { record, daily };
  app.trail.show("share");
}
