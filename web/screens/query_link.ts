import { parametersOf } from "../platform/query.ts";
import { type Asked, readQuery } from "../play/address.ts";
import { badLink, GAME_KEPT, NOT_LOADED } from "../text/app.ts";
import type { App } from "./app.ts";

/**
 * Opens the game that a query asks for, and says whether one came on. A saved game is resumed if it
 * fits, and otherwise stays saved. A bad query throws an error that is worded for the player.
 */
export async function playQuery(app: App, query: string): Promise<boolean> {
  const { session, store, trail } = app;
  if (parametersOf(query).get("room")) {
    trail.branch("together", query);
    return true;
  }
  if (parametersOf(query).get("mode")?.toLowerCase() === "daily") {
    const daily = await import("./daily/link.ts").catch(() => app.say(NOT_LOADED));
    return !!daily && daily.playDaily(app, query);
  }
  const asked = await read(app, query);
  if (!asked) return false;
  const saved = store.unfinished();
  const fits = saved.find((game) => {
    const setup = store.setupOf(game);
    return setup && asked.matches(setup, game.context);
  });
  const isResumed = !!fits && await session.resume(fits, asked.plan);
  if (!isResumed && !await session.begin(asked.plan)) return false;
  if (!isResumed && saved.length > 0) app.say(GAME_KEPT);
  session.linked = asked.plan;
  trail.branch("play", query);
  return true;
}

async function read({ settings }: App, query: string): Promise<Asked | undefined> {
  const parameters = parametersOf(query);
  const journey = parameters.get("level") &&
    await import("./journeying.ts").catch(() => Promise.reject(new Error(NOT_LOADED)));
  try {
    return journey ? journey.readLevelQuery(parameters, settings) : readQuery(query, settings);
  } catch (error) {
    throw new Error(badLink((error as Error).message));
  }
}
