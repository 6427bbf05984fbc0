// Every test starts on the present build, and deploys a second real one.
import { assert, assertEquals } from "../assert.ts";
import { copyProject } from "../support/project.ts";
import {
  browserTest,
  builtFiles,
  goOffline,
  handlerFor,
  openMenu,
  phaseOf,
  playToTheEnd,
  setVisible,
  snapshot,
  swipe,
  until,
  waitForPhase,
  waitUntilStored,
} from "./harness/mod.ts";

const present = await builtFiles();
const next = await buildNextRelease();
const onlyIn = (files, other) =>
  [...files.keys()].filter((path) => path.endsWith(".js") && !other.has(path));

async function buildNextRelease() {
  await using project = await copyProject();
  await project.append("web/main.ts", `document.documentElement.dataset.release = "next";`);
  await project.append("web/bots/worker.ts", `Reflect.set(self, "release", "next");`);
  await project.build();
  return await project.dist();
}

const updateButton = (page) => page.getByRole("button", { name: "Update", exact: true });
const releaseOf = (page) =>
  page.evaluate(() => document.documentElement.dataset.release ?? "present");
const cacheCount = (page) => page.evaluate(async () => (await caches.keys()).length);

async function acceptUpdate(page) {
  await updateButton(page).click();
  await page.locator("html[data-release=next] snake-app[phase]").waitFor({ state: "attached" });
}

/** Has the browser look for an update, and gives the state in which the new worker ends up. */
function tryUpdate(page) {
  return page.evaluate(async () => {
    const registration = await (await navigator.serviceWorker.ready).update();
    const worker = registration.installing ?? registration.waiting;
    while (worker?.state === "installing") {
      await new Promise((resolve) => worker.addEventListener("statechange", resolve));
    }
    return worker?.state ?? "redundant";
  });
}

browserTest("an app left open finds an update when it comes to the front", async (t) => {
  const page = await t.open();
  await waitUntilStored(page);
  assertEquals(await updateButton(page).count(), 0);
  await setVisible(page, false);
  t.site.handler = handlerFor(next);
  await setVisible(page, true);

  await updateButton(page).waitFor();
  assertEquals(await releaseOf(page), "present");
  await goOffline(page, t.site);
  await acceptUpdate(page);
  assertEquals(await updateButton(page).count(), 0);
  await until(async () => await cacheCount(page) === 1);
});

browserTest("an update accepted in one tab leaves another's game and files alone", async (t) => {
  const idle = await t.open();
  await waitUntilStored(idle);
  // At step speed the game waits for as long as the test takes.
  const playing = await t.openTab(idle, "?mode=classic&speed=step&seed=1");
  await swipe(playing, "R");
  await waitForPhase(playing, "playing");
  const position = await snapshot(playing);

  t.site.handler = handlerFor(next);
  assertEquals(await tryUpdate(playing), "installed");
  await acceptUpdate(idle);
  await goOffline(playing, t.site);

  assertEquals([await releaseOf(playing), await phaseOf(playing)], ["present", "playing"]);
  assertEquals(await snapshot(playing), position);
  assertEquals(await updateButton(playing).count(), 0);

  const replaced = onlyIn(present, next);
  assert(replaced.length > 2, "the entry, the bots and a lazy screen all have new names");
  await playing.evaluate((paths) => Promise.all(paths.map((path) => fetch(path))), replaced);
  const started = playing.waitForEvent("worker");
  await playing.evaluate(() => {
    const { content } = document.querySelector("meta[name=bot-worker]");
    globalThis.bots = new Worker(content, { type: "module" });
  });
  assertEquals(await (await started).evaluate(() => "release" in self), false);
  await openMenu(playing);

  await playing.close();
  await idle.reload();
  await until(async () => await cacheCount(idle) === 1);
});

browserTest("a tab can still update after another has accepted", async (t) => {
  const first = await t.open();
  await waitUntilStored(first);
  const second = await t.openTab(first);
  t.site.handler = handlerFor(next);
  await setVisible(first, true);
  await acceptUpdate(second);
  assertEquals(await releaseOf(first), "present");
  await acceptUpdate(first);
});

browserTest("a broken update leaves the old version whole, and is tried again", async (t) => {
  t.allowErrors(/404|integrity|Failed to fetch/);
  const page = await t.open();
  await waitUntilStored(page);

  const [script] = onlyIn(next, present);
  const faults = {
    "a missing icon": ["icons/512.png", undefined],
    "a missing script": [script, undefined],
    "a script cut short": [script, next.get(script).slice(0, 20)],
    "a page in place of a script": [script, next.get("index.html")],
    "the old page, from a stale cache": ["index.html", present.get("index.html")],
  };
  const uncompressed = [...next].filter(([path]) => !/\.(br|gz)$/.test(path));
  for (const [name, file] of Object.entries(faults)) {
    t.site.handler = handlerFor(new Map([...uncompressed, file]));
    assertEquals(await tryUpdate(page), "redundant", name);
    assertEquals([await cacheCount(page), await updateButton(page).count()], [1, 0], name);
  }

  t.site.handler = () => new Response("", { status: 404 });
  await page.reload();
  await (await openMenu(page)).getByText("Ready offline").waitFor();
  assertEquals(await releaseOf(page), "present");

  t.site.handler = handlerFor(next);
  await page.reload();
  await acceptUpdate(page);
});

browserTest("after a broken update, the old version plays offline", async (t) => {
  t.allowErrors(/404|integrity/);
  const page = await t.open();
  await waitUntilStored(page);
  const [script] = onlyIn(next, present);
  t.site.handler = handlerFor(new Map([...next].filter(([path]) => !path.startsWith(script))));
  assertEquals(await tryUpdate(page), "redundant");

  await goOffline(page, t.site);
  await page.reload();
  await playToTheEnd(page);
  assertEquals(await releaseOf(page), "present");
});
