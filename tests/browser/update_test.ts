// Every test starts on the present build, and deploys a second real one.
import { assert, assertEquals } from "../assert.ts";
import { copyProject } from "../support/project.ts";
import { encode } from "../../web/build/files.ts";
import { secondTab } from "./harness/keeping.ts";
import {
  browserTest,
  builtFiles,
  goOffline,
  handlerFor,
  openMenu,
  setVisible,
  storedPaths,
  until,
} from "./harness/mod.ts";
import { Stage } from "./harness/stage.ts";

const ODD_NAMES = ["fonts/round.woff2", "levels.json", "a b é#1%@.txt", "LICENSE"];

const present = await builtFiles();
const next = await buildNextRelease();
/** Of the scripts that are stored, which leaves out that of rooms. */
const onlyIn = (files, other) =>
  [...files.keys()].filter((path) => /^assets\/(?!room-).*\.js$/.test(path) && !other.has(path));

async function buildNextRelease() {
  await using project = await copyProject();
  await project.append("web/main.ts", `document.documentElement.dataset.release = "next";`);
  await project.append("web/play/bots/worker.ts", `Reflect.set(self, "release", "next");`);
  for (const name of ODD_NAMES) await project.write(`web/static/${name}`, name);
  await project.build();
  return await project.dist();
}

const updateButton = (page) => page.getByRole("button", { name: "Update", exact: true });
const releaseOf = (page) =>
  page.evaluate(() => document.documentElement.dataset.release ?? "present");

/** Reloads the only tab, and waits until no file of the old version is left. */
async function assertTidies(play) {
  await until(async () => {
    // The worker may still count a tab that has only just gone.
    await play.go("");
    const paths = await storedPaths(play.page);
    return paths.every((path) => next.has(path)) && new Set(paths).size === paths.length;
  });
}

async function pressUpdate(page) {
  await Promise.all([page.waitForEvent("load"), updateButton(page).click()]);
  await page.locator("snake-app[phase]").waitFor({ state: "attached" });
}

async function acceptUpdate(page) {
  // On a slow machine the page may stop waiting for the new worker, and then offers it again.
  do await pressUpdate(page); while (await releaseOf(page) !== "next");
}

/** Has the browser look for an update, and gives the state in which the new worker ends up. */
function tryUpdate(page) {
  return page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    let worker;
    // A search that began before the deployment answers for this one too, and finds nothing.
    for (let tries = 0; !worker && tries < 5; tries++) {
      await registration.update();
      worker = registration.installing ?? registration.waiting;
    }
    while (worker?.state === "installing") {
      await new Promise((resolve) => worker.addEventListener("statechange", resolve));
    }
    return worker?.state ?? "redundant";
  });
}

/** Brings the app to the front until it offers the update. */
async function findUpdate(page) {
  await until(async () => (await setVisible(page, true), updateButton(page).isVisible()));
}

browserTest("an app left open finds an update when it comes to the front", async (t) => {
  const play = await Stage.openStored(t);
  const { page } = play;
  assertEquals(await updateButton(page).count(), 0);
  await setVisible(page, false);
  t.site.handler = handlerFor(next);
  await findUpdate(page);

  assertEquals(await releaseOf(page), "present");
  await goOffline(page, t.site);
  await acceptUpdate(page);
  assertEquals(await updateButton(page).count(), 0);
  await assertTidies(play);

  for (const name of ODD_NAMES) {
    const address = name.replace(/[%#]/g, encodeURIComponent);
    assertEquals(await page.evaluate(async (url) => (await fetch(url)).text(), address), name);
  }
});

browserTest("an update accepted in one tab leaves another's game and files alone", async (t) => {
  const idle = await Stage.openStored(t);
  const play = await secondTab(t, idle, "?mode=classic&seed=1");
  const playing = play.page;
  await play.swipe("R");
  await play.moves();
  const position = await play.snapshot();

  t.site.handler = handlerFor(next);
  assertEquals(await tryUpdate(playing), "installed");
  await acceptUpdate(idle.page);
  await goOffline(playing, t.site);

  assertEquals([await releaseOf(playing), await play.phase()], ["present", "playing"]);
  assertEquals(await play.snapshot(), position);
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
  await assertTidies(idle);
});

browserTest("a tab can still update after another has accepted", async (t) => {
  const { page: first } = await Stage.openStored(t);
  const second = await t.openTab(first);
  // This one has loaded its page, but is yet to look at the workers.
  await first.context().addInitScript(() => {
    if (!location.search || sessionStorage.wasSlow) return;
    sessionStorage.wasSlow = true;
    const { setTimeout } = globalThis;
    globalThis.setTimeout = (run) =>
      void (globalThis.goOn = () => (globalThis.setTimeout = setTimeout, run()));
  });
  const slow = await t.openTab(first, "?mode=classic");
  t.site.handler = handlerFor(next);
  await findUpdate(first);
  await acceptUpdate(second);
  await slow.evaluate(() => goOn());
  for (const page of [first, slow]) {
    assertEquals(await releaseOf(page), "present");
    await acceptUpdate(page);
  }
});

browserTest("an update is not held up by a download that never ends", async (t) => {
  const { page } = await Stage.openStored(t);
  const working = t.site.handler = handlerFor(next);
  await findUpdate(page);

  const gate = Promise.withResolvers();
  t.site.handler = (request) => request.url.endsWith("/slow") ? gate.promise : working(request);
  await page.evaluate(() => void fetch("slow").catch(() => {}));
  await until(() => t.site.requests.includes("/slow"));
  try {
    await pressUpdate(page);
  } finally {
    gate.resolve(new Response(""));
  }
  const isNext = async () => await releaseOf(page) === "next";
  await until(async () => await isNext() || updateButton(page).isVisible());
});

browserTest("a broken update leaves the old version whole, and is tried again", async (t) => {
  t.allowErrors(/404|integrity|Failed to fetch|bad-precaching/);
  const play = await Stage.openStored(t);
  const { page } = play;

  const [script] = onlyIn(next, present);
  // A file that has arrived is not asked for again, so these are in the order of downloading.
  const faults = {
    "a missing script": [script, undefined],
    "a script cut short": [script, next.get(script).slice(0, 20)],
    "a page in place of a script": [script, next.get("index.html")],
    "the old page, from a stale cache": ["index.html", present.get("index.html")],
    "a missing static file": ["levels.json", undefined],
  };
  const uncompressed = [...next].filter(([path]) => !/\.(br|gz)$/.test(path));
  for (const [name, file] of Object.entries(faults)) {
    t.site.handler = handlerFor(new Map([...uncompressed, file]));
    assertEquals(await tryUpdate(page), "redundant", name);
    assertEquals(await updateButton(page).count(), 0, name);
  }

  t.site.handler = () => new Response("", { status: 404 });
  await page.reload();
  await (await openMenu(page)).getByText("Ready offline").waitFor();
  assertEquals(await releaseOf(page), "present");

  t.site.handler = handlerFor(next);
  await findUpdate(page);
  await acceptUpdate(page);
});

browserTest("after a broken update, the old version plays offline", async (t) => {
  t.allowErrors(/404|integrity|Failed to fetch/);
  const play = await Stage.openStored(t);
  const { page } = play;
  const [script] = onlyIn(next, present);
  t.site.handler = handlerFor(new Map([...next].filter(([path]) => !path.startsWith(script))));
  assertEquals(await tryUpdate(page), "redundant");

  await goOffline(page, t.site);
  await play.go("?mode=classic");
  await play.playToTheEnd();
  assertEquals(await releaseOf(page), "present");
});

/** The present files, under the worker of the first release. */
async function underFirstWorker() {
  const paths = [...present.keys()].filter((path) => /^assets\/.*\.(js|css)$/.test(path));
  const list = { version: "first", files: ["./", ...paths].map((url) => ({ url })) };
  const code = await Deno.readTextFile(new URL("../fixtures/worker_v1.js", import.meta.url));
  const files = [...present].filter(([path]) => !path.startsWith("sw.js"));
  const worker = encode(`const PRECACHE = ${JSON.stringify(list)};\n${code}`);
  return handlerFor(new Map([...files, ["sw.js", worker]]));
}

browserTest("the first release's worker hands over, and its tabs keep their files", async (t) => {
  t.site.handler = await underFirstWorker();
  const play = await Stage.openStored(t);
  const old = await t.openTab(play.page);
  t.site.handler = handlerFor(next);
  await findUpdate(play.page);
  await acceptUpdate(play.page);
  await goOffline(old, t.site);

  await old.getByRole("button", { name: "Settings" }).click();
  await old.getByRole("heading", { name: "Settings" }).waitFor();
  assertEquals(await releaseOf(old), "present");
  await old.close();
  await assertTidies(play);
  await (await openMenu(play.page)).getByText("Ready offline").waitFor();
});
