// This version: what it shows of the release's data, and what it adds.
import { LEVELS } from "../../core/levels/mod.ts";
import { assert, assertEquals, assertMatch } from "../assert.ts";
import { followModel, forage } from "../browser/harness/foraging.ts";
import { texts } from "../browser/harness/keeping.ts";
import { solve } from "../browser/harness/levels.ts";
import { choose, openPasting, pick, startGame, visit } from "../browser/harness/places.ts";
import { ARROWS, type Stage } from "../browser/harness/stage.ts";
import { endOfReplay, position } from "./device.ts";
import { OWN_BOARD } from "./released_app.ts";

const sorted = (list) => list.map((item) => JSON.stringify(item)).sort();

/** The names of the options that are on, on a screen. */
export async function ticked(play: Stage, place): Promise<string[]> {
  await visit(play, place);
  const tree = await play.page.locator("snake-app").ariaSnapshot();
  return [...tree.matchAll(/"(.*)" \[checked\]/g)].map(([, name]) => name);
}

/** Opens each row of a list in turn, and gives what `read` finds there. */
export async function openEach(play: Stage, list, read) {
  await visit(play, list);
  const rows = play.page.locator("button.entry");
  const found = [];
  for (let row = 0, count = await rows.count(); row < count; row++) {
    await visit(play, list);
    await rows.nth(row).press("Enter");
    await play.page.locator(".field").waitFor();
    found.push(await read(play));
  }
  return found;
}

export async function assertHistoryIsWhole(play: Stage, history): Promise<void> {
  assertEquals(await ticked(play, "settings"), ["Dark", "High", "Left hand"]);
  assertEquals(await ticked(play, "classic"), ["Small", "Fast", "Portals", "Feast"]);
  assertEquals(await ticked(play, "chase"), ["Fast", "Garden"]);
  // Feast has no effect in a Duel, so it has no tile there.
  assertEquals(await ticked(play, "duel"), ["Easy", "First to 3", "Fast", "Portals"]);
  await visit(play, "own");
  for (const [label, text] of Object.entries(OWN_BOARD)) {
    assertEquals(await play.page.getByLabel(label).inputValue(), text);
  }

  await visit(play, "scores");
  const bests = play.page.locator("ul").first().locator(".entry > b");
  assertEquals(await bests.allInnerTexts(), history.bests);
  assertEquals((await texts(play, ".figures dd"))[0], history.games);
  assertEquals((await texts(play, ".entry")).filter((row) => /Daily/.test(row)).length, 2);

  const ends = history.finished.map(({ end }) => end);
  assertEquals(sorted(await openEach(play, "replays", endOfReplay)), sorted(ends));
  for (const { link, end } of history.finished) {
    await (await openPasting(play))(link);
    assertEquals(await endOfReplay(play), end);
  }
  assertEquals(sorted(await openEach(play, "unfinished", position)), sorted(history.unfinished));
}

/** One of each thing that the release has never heard of. */
export const NOVELTIES: Record<string, (play: Stage) => Promise<void>> = {
  async "a Journey level's stars"(play) {
    await startGame(play, "journey");
    await solve(play, LEVELS[0], (way) => play.press(ARROWS[way]));
  },

  async "a level of one's own"(play) {
    await visit(play, "create");
    await choose(play, "New level", "Rules");
    await play.page.getByLabel("Name").fill("Upgraded");
    await choose(play, "Done");
  },

  async "a Daily medal"(play) {
    await startGame(play, "daily");
    await play.page.locator(".next-medal", { hasText: "bronze" }).waitFor();
    await followModel(play, parseInt(await play.text(".next-medal")));
    assertMatch(await play.result(), /Bronze medal/);
  },

  async "a match of four"(play) {
    await visit(play, "duel");
    await choose(play, "Add a snake", "Add a snake", "Play");
    await forage(play, 0);
    await play.moves(2);
    await play.press("p");
  },

  async "new settings"(play) {
    await visit(play, "settings");
    for (const name of ["Sound", "Music"]) await play.page.getByRole("switch", { name }).check();
    await visit(play, "chase");
    await pick(play, /Look/, /Original/);
  },
};

export async function assertNoveltiesAreWhole(play: Stage): Promise<void> {
  await visit(play, "home");
  assertMatch(await play.text("[data-game=journey]"), /Stars 3/);
  await visit(play, "create");
  assertMatch(await play.text(".entry"), /Upgraded/);
  await visit(play, "daily");
  assertMatch(await play.page.locator(".today").ariaSnapshot(), /Bronze.*won/i);
  const snakes = await openEach(play, "unfinished", async () => (await play.setup()).players);
  assert(snakes.includes(4), "the match of four is there");
  assert((await ticked(play, "settings")).includes("Music"));
  assert((await ticked(play, "chase")).includes("Original"));
}
