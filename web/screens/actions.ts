import type { GameRecord } from "../../core/game/record.ts";
import { decodeRecord } from "../../core/game/record_text.ts";
import type { SavedGame } from "../data/types.ts";
import type { Asked } from "../play/address.ts";
import type { Plan } from "../play/plan.ts";
import { GAME_KEPT } from "../text/app.ts";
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

/** Opens what a query asks for. A saved game is resumed if it fits, and otherwise stays saved. */
export async function playLink(app: App, asked: Asked, query: string): Promise<boolean> {
  const { session, store, trail } = app;
  const saved = store.unfinished();
  const fits = saved.find(({ record, context }) =>
    asked.matches(decodeRecord(record).setup, context)
  );
  const isResumed = !!fits && await session.resume(fits, asked.plan);
  if (!isResumed && !await session.begin(asked.plan)) return false;
  if (!isResumed && saved.length > 0) app.say(GAME_KEPT);
  session.linked = asked.plan;
  trail.branch("play", query);
  return true;
}

export function watch(app: App, record: GameRecord, address?: string): void {
  app.replay = record;
  app.trail.show("replay", address);
}

export function share(app: App, record: GameRecord, daily?: string): void {
  app.sharing = { record, daily };
  app.trail.show("share");
}
