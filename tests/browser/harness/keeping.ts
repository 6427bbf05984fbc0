// For tests of what outlasts a game: storage, the lists and replay links.
import { restore } from "../../../core/game/create.ts";
import { assert } from "../../assert.ts";
import { forager } from "../../core/support/players.ts";
import { fixture as readFixture } from "../../web/data/support.ts";
import type { Fixture } from "./mod.ts";
import { Stage } from "./stage.ts";

export { choose, pick, startGame, visit } from "./places.ts";

export const VERSION_1 = JSON.parse(readFixture("storage_v1.json"));

/** Version 1's scores, replays and unfinished race, under the default settings. */
export const PLAYED = { ...VERSION_1, "snake:settings:": '{"version":1,"data":{}}' };

/** A mock for a device on which these keys were stored earlier. */
export function holding(entries: Record<string, string>): string {
  const fill = `Object.assign(localStorage, ${JSON.stringify(entries)})`;
  return `() => location.host && !localStorage.length && ${fill}`;
}

/** A mock for someone who has finished one game, so that Play on Home goes on with Classic. */
export const HAS_PLAYED = holding({
  "snake:totals:a": '{"version":1,"data":{"device":"a","games":1,"score":0,"wins":0,"time":0}}',
});

/** A mock for someone who has won levels: the stars of each, by its id. */
export function holdingStars(stars: Record<string, number>): string {
  const entry = ([id, data]) => [`snake:stars:${id}`, JSON.stringify({ version: 1, data })];
  return holding(Object.fromEntries(Object.entries(stars).map(entry)));
}

export function stored({ page }: Stage): Promise<Record<string, string>> {
  return page.evaluate(() => ({ ...localStorage }));
}

/** One of the links that every release must open, with the position that it ends in. */
export function golden(name: string) {
  return readFixture("golden_links_v1.jsonl").trim().split("\n").map((line) => JSON.parse(line))
    .find((entry) => entry.name === name);
}

export async function secondTab(fixture: Fixture, first: Stage, address = ""): Promise<Stage> {
  return Stage.of(await fixture.openTab(first.page, address));
}

/** The data of the stored entries of one kind. */
export async function entries(play: Stage, kind: string) {
  return Object.entries(await stored(play)).filter(([key]) => key.startsWith(`snake:${kind}:`))
    .map(([, text]) => JSON.parse(text).data);
}

/** The words of each element that matches, once there is one. */
export async function texts({ page }: Stage, selector: string): Promise<string[]> {
  await page.locator(selector).first().waitFor();
  const all = await page.locator(selector).allInnerTexts();
  return all.map((text) => text.replace(/\s+/g, " ").trim());
}

/** Waits for a message, and fails if it is out of sight or covered. */
export async function see({ page }: Stage, words: string | RegExp): Promise<void> {
  const isInSight = await page.getByText(words).evaluate((element) => {
    const { x, width, top, bottom } = element.getBoundingClientRect();
    return [top + 3, bottom - 3]
      .every((y) => element.contains(document.elementFromPoint(x + width / 2, y)));
  });
  assert(isInSight, `${words} is out of sight`);
}

/** Starts a Classic game if it is ready, and plays it on to `score` through the game's API. */
export async function eat(play: Stage, score: number): Promise<void> {
  if (await play.phase() === "ready") await play.press("ArrowDown");
  const twin = restore(
    await play.page.evaluate(() => {
      const { game } = document.querySelector("snake-app");
      game.step();
      return { ...game.record(), commands: game.record().commands.map((list) => [...list]) };
    }),
  );
  const moves = [];
  while (twin.world.players[0].score < score) {
    assert(twin.status === "playing" && moves.length < 2000, `no way to a score of ${score}`);
    moves.push(forager(twin.snapshot()));
    twin.steer(0, moves.at(-1));
    twin.step();
  }
  await play.page.evaluate((moves) => {
    const { game } = document.querySelector("snake-app");
    for (const move of moves) game.steer(0, move), game.step();
  }, moves);
}

/** Plays a Classic game to `score` and then into the wall. Returns the words of the result. */
export async function finishWith(play: Stage, score: number): Promise<string> {
  await eat(play, score);
  return play.result();
}
