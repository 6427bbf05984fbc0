// deno task upgrade: release 1.0 is installed, played, and updated to this version in one profile.
// It builds the release from git history, which is why it is not part of the suite.
import { join } from "node:path";
import { readFolder } from "../../web/build/files.ts";
import { assert, assertEquals, assertMatch } from "../assert.ts";
import { getRelease } from "../bench/release.ts";
import { forage } from "../browser/harness/foraging.ts";
import { secondTab, stored, texts } from "../browser/harness/keeping.ts";
import {
  browserTest,
  goOffline,
  handlerFor,
  setVisible,
  storedPaths,
  until,
  waitUntilStored,
} from "../browser/harness/mod.ts";
import { startGame, visit } from "../browser/harness/places.ts";
import type { Stage } from "../browser/harness/stage.ts";
import { deno, mustRun } from "../support/programs.ts";
import {
  endOfReplay,
  exportBackup,
  importBackup,
  newProfile,
  position,
  setDate,
} from "./device.ts";
import * as present from "./present_app.ts";
import * as released from "./released_app.ts";

async function buildRelease() {
  await using release = await getRelease();
  await mustRun(deno, ["task", "build"], { cwd: release.path });
  return await readFolder(join(release.path, "dist"));
}

const isPresent = async ({ page }: Stage) => await page.locator("snake-app[screen]").count() > 0;

async function update(play: Stage): Promise<void> {
  const { page } = play;
  while (!await isPresent(play)) {
    await released.openMenu(play);
    await until(async () => (await setVisible(page, true), play.button("Update").isVisible()));
    await Promise.all([page.waitForEvent("load"), play.button("Update").click()]);
    await page.locator("snake-app[phase]").waitFor({ state: "attached" });
  }
}

async function restore(play: Stage, backup: string): Promise<Stage> {
  await setDate(play, "2026-12-27");
  await visit(play, "settings");
  assertMatch(await importBackup(play, backup), /^Imported/);
  return play;
}

function assertKept(now, before, kinds = /./): void {
  for (const key of Object.keys(before).filter((key) => kinds.test(key))) {
    assertEquals(now[key], before[key], key);
  }
}

browserTest("release 1.0 is updated to this version, and nothing is lost", async (fixture) => {
  const { site } = fixture;
  const today = site.handler;
  const oldFiles = await buildRelease();
  site.handler = handlerFor(oldFiles);

  console.log("Playing the release");
  const play = await newProfile(fixture, { ownBrowser: [] });
  await waitUntilStored(play.page);
  const history = await released.makeHistory(play);
  assertEquals([history.finished.length, history.bests.length], [8, 5]);
  // This tab has yet to load its menu, its replays and its rival.
  const old = await secondTab(fixture, play, "?mode=classic");
  const resumed = await position(old);

  console.log("Updating, and stopping the server");
  site.handler = today;
  await update(play);
  const newPhones = [await newProfile(fixture), await newProfile(fixture)];
  for (const { page } of newPhones) await waitUntilStored(page);
  await goOffline(play.page, site);
  await play.go("");
  assertKept(await stored(play), history.storage, /^snake:(best|recent|settings|totals)/);
  await present.assertHistoryIsWhole(play, history);

  console.log("Importing the release's backup into a new profile");
  await present.assertHistoryIsWhole(await restore(newPhones[0], history.backup), history);

  console.log("Playing on in both versions");
  assertEquals([await isPresent(old), await position(old)], [false, resumed]);
  const { finished } = history;
  const oldTurns = [
    async () => {
      await released.press(old, "Resume");
      await forage(old, 4);
      finished.push(await released.finish(old));
    },
    async () => {
      await released.begin(old, /^Duel Best/);
      await forage(old, 1);
      finished.push(await released.finish(old));
      await released.press(old, "Close", "Replay");
      assertEquals(await endOfReplay(old), finished.at(-1).end);
      await released.press(old, /^Close/);
    },
    async () => {
      await released.begin(old, "Daily", /^Play today/);
      await forage(old, 3);
      finished.push(await released.finish(old));
    },
    async () => {
      await released.openMenu(old);
      await released.press(old, "Settings");
      await importBackup(old, history.backup);
    },
    () => released.pick(old, "Theme", "Light"),
  ];
  for (const [turn, [name, add]] of Object.entries(present.NOVELTIES).entries()) {
    console.log(`  ${name}`);
    const before = await stored(old);
    await add(play);
    await visit(play, "home");
    const after = await stored(play);
    assertKept(after, before, /^snake:(best|recent|game)/);
    await oldTurns[turn]();
    const added = Object.entries(after).filter(([key]) => !(key in before));
    assert(added.length > 0, name);
    assertKept(await stored(old), Object.fromEntries(added));
  }

  console.log("Beating each other's best");
  await released.press(old, "Back");
  await startGame(play, "classic");
  await forage(play, 6);
  assertMatch(await play.result(), /New best/);
  await released.begin(old, /^Classic (Best|Eat)/);
  await forage(old, 8);
  finished.push(await released.finish(old));
  const topScore = String(finished.at(-1).end.snakes[0].score);

  console.log(
    "Giving the old tab this version's backup, and letting it set aside what it cannot read",
  );
  await visit(play, "settings");
  const backup = await exportBackup(play);
  await released.openMenu(old);
  await released.press(old, "Settings");
  const before = await stored(old);
  assertMatch(await importBackup(old, backup), /newer/);
  assertEquals(await stored(old), before);
  const scripts = [...oldFiles.keys()].filter((path) => /^assets\/.*\.(js|css)$/.test(path));
  await old.page.evaluate((paths) => Promise.all(paths.map((path) => fetch(path))), scripts);
  await visit(play, "scores");
  await play.reload();
  assertEquals((await texts(play, ".entry > b"))[0], topScore);
  await released.press(old, /^Set aside/);
  await old.page.getByText(/It is set aside/).waitFor();
  await old.page.close();

  console.log("Checking what is left");
  await until(async () => {
    await play.go("");
    return !(await storedPaths(play.page)).some((path) => scripts.includes(path));
  });
  await present.assertNoveltiesAreWhole(play);
  assert((await present.ticked(play, "settings")).includes("Light"));
  await visit(play, "scores");
  assertEquals((await texts(play, ".entry > b"))[0], topScore);
  // The release's games, and this version's level, Daily and Classic.
  assertEquals((await texts(play, ".figures dd"))[0], String(finished.length + 3));
  const ends = (await present.openEach(play, "replays", endOfReplay)).map((e) => JSON.stringify(e));
  for (const { end } of finished) assert(ends.includes(JSON.stringify(end)));
  assert(ends.length >= finished.length + 3);

  console.log("Importing this version's backup into a new profile");
  await present.assertNoveltiesAreWhole(await restore(newPhones[1], backup));
});
