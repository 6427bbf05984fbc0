// What the page does before, and without, the rest of the app's files.
import UPNG from "upng-js";
import { FIRST_SCREENS } from "../../web/build/first_screens.ts";
import { assert, assertEquals } from "../assert.ts";
import { builtSite } from "../support/built.ts";
import { browserTest, failing, openMenu, phone, until } from "./harness/mod.ts";
import { choose } from "./harness/places.ts";
import { Stage } from "./harness/stage.ts";

const { downloads } = await builtSite();
const SCRIPTS = /\/assets\/.*\.js$/;
const uncounted = (screen) => RegExp(`/(?!${downloads[screen].paths.join("|")})assets/`);
const asPage = () => new Response("<h1>Log in</h1>", { headers: { "content-type": "text/html" } });

browserTest("each first screen opens on the files that are counted for it", async (t) => {
  t.allowErrors(/503/);
  const working = t.site.handler;
  for (const [index, { name, example }] of FIRST_SCREENS.entries()) {
    t.site.handler = failing(working, uncounted(index));
    const play = await Stage.open(t, example);
    await play.settle();
    assertEquals(await play.page.getByRole("alert").count(), 0, name);
    if (example.includes("mode=")) await play.playToTheEnd();
  }
});

browserTest("a screen that did not load can be asked for again, and play goes on", async (t) => {
  t.allowErrors(/503/);
  const working = t.site.handler;
  t.site.handler = failing(working, uncounted(0));
  const play = await Stage.open(t, "?mode=classic&seed=1");
  for (const fault of [undefined, asPage]) {
    t.site.handler = failing(working, SCRIPTS, fault);
    await play.tap("Menu");
    await play.settle();
    await play.page.getByRole("alert").waitFor();
  }
  await play.swipe("D");
  assertEquals([await play.phase(), await play.commands()], ["playing", "D"]);

  t.site.handler = working;
  await openMenu(play.page);

  t.site.handler = failing(working, SCRIPTS);
  for (const name of [/^Settings/, /^Watch/]) {
    await choose(play, name);
    assertEquals([await play.screen(), await play.page.getByRole("alert").count()], ["home", 1]);
    await choose(play, "Dismiss");
  }
  t.site.handler = working;
  await choose(play, /^Settings/);
  assertEquals(await play.screen(), "settings");
});

browserTest("a game that arrives late leaves the player where they have gone", async (t) => {
  // Home's pictures would fetch what the game needs, so it is held back from before Home shows.
  const play = await Stage.open(t, "?mode=classic");
  const working = t.site.handler;
  const gate = Promise.withResolvers();
  t.site.handler = async (request) => {
    if (request.url.includes("/games-")) await gate.promise;
    return working(request);
  };
  for (const name of ["Menu", "Watch", "Settings"]) await play.button(name).press("Enter");
  gate.resolve();
  await play.run(1000);
  assertEquals([await play.screen(), (await play.snapshot()).time], ["settings", 0]);
  assertEquals(await play.page.evaluate(() => document.querySelector("snake-app").game.credits), {
    seats: ["autopilot"],
  });
});

browserTest("any lazy file can be imported after it, or one that it needs, failed", async (t) => {
  t.allowErrors(/503/);
  const { files } = await builtSite();
  const { page } = await Stage.open(t, "?mode=classic");
  const calls = [...files].filter(([path]) => path.endsWith(".js")).flatMap(([, bytes]) =>
    [...new TextDecoder().decode(bytes).matchAll(/importChunk\(("[^)]*)\)/g)]
      .map(([, names]) => JSON.parse(`[${names}]`))
  );
  assert(calls.some((names) => names.length > 1), "some part needs a shared file");
  const loads = (names) =>
    page.evaluate((names) => importChunk(...names).then(() => true, () => false), names);

  const working = t.site.handler;
  const isNew = (name) => !t.site.requests.includes(`/assets/${name}`);
  const isShared = (name) => calls.some((names) => names.includes(name, 1));
  assert(calls.some(([name]) => isNew(name) && !isShared(name)), "some part is needed by no other");
  for (const names of calls) {
    const victim = names.findLast(isNew);
    if (!victim) continue;
    // One that no other part needs arrives, cannot be cached, and then fails in the import itself.
    let spared = isShared(victim) ? 0 : 1;
    t.site.handler = async (request) => {
      if (!request.url.endsWith(victim)) return working(request);
      if (spared-- <= 0) return new Response("", { status: 503 });
      const response = await working(request);
      response.headers.set("cache-control", "no-store");
      return response;
    };
    assertEquals(await loads(names), false, victim);
    t.site.handler = working;
    assertEquals(await loads(names), true, victim);
  }
});

browserTest("a stored app asks at once for all that a saved game needs, then rests", async (t) => {
  const play = await Stage.openStored(t, "?mode=duel&rival=easy&seed=1");
  await play.swipe("U");
  await play.run(2500);
  await play.press("p");
  await play.go("");
  assertEquals(await play.phase(), "paused");
  const loads = await play.page.evaluate(() =>
    performance.getEntriesByType("resource").map(({ name, initiatorType }) => [name, initiatorType])
  );
  const parts = loads.filter(([name]) => /\/(reader|resuming|games)-/.test(name));
  assertEquals(parts.map(([, by]) => by === "fetch"), [false, false, false]);

  // Looking for an update, and finding none, is no reason to draw.
  const { page } = play;
  await until(() =>
    page.evaluate(() => document.querySelector("snake-app").app.offline.state === "ready")
  );
  await play.run(2000);
  await page.evaluate(async () => {
    dispatchEvent(new Event("online"));
    await navigator.serviceWorker.register("./sw.js");
    await stage.settle();
  });
  assertEquals(await page.evaluate(() => stage.frames.size), 0);
});

/** The page as it is painted while the app's own script is still on its way. */
async function paintedWithoutApp(t, theme, colorScheme, forceDark = false) {
  const device = { ...phone(320, 568, 1), colorScheme };
  const { page } = await Stage.open(t, "", { device, settings: { theme } });
  const app = await page.locator("script[type=module]").evaluate(({ src }) => src);
  await page.route(app, (route) => route.fulfill({ contentType: "text/javascript", body: "" }));
  await page.reload();
  const cdp = await page.context().newCDPSession(page);
  if (forceDark) await cdp.send("Emulation.setAutoDarkModeOverride", { enabled: true });
  const { data } = await cdp.send("Page.captureScreenshot");
  const [red, green, blue] = new Uint8Array(
    UPNG.toRGBA8(UPNG.decode(Uint8Array.fromBase64(data)))[0],
  );
  return red + green + blue > 384 ? "light" : "dark";
}

browserTest("the first paint is in the chosen theme, whatever the system's", async (t) => {
  assertEquals(await paintedWithoutApp(t, "dark", "light"), "dark");
  assertEquals(await paintedWithoutApp(t, "auto", "dark"), "dark");
  assertEquals(await paintedWithoutApp(t, "light", "dark", true), "light", "under forced dark");
});
