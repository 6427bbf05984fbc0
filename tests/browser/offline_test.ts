import { extname } from "node:path";
import { assert, assertEquals } from "../assert.ts";
import {
  browserTest,
  builtFiles,
  failing,
  goOffline,
  openMenu,
  phone,
  setVisible,
  storedPaths,
  until,
} from "./harness/mod.ts";
import { choose, visit } from "./harness/places.ts";
import { Stage } from "./harness/stage.ts";

const READY = /ready offline/i;
// Chromium never finds a private window installable.
const WITH_PROFILE = { ...phone(390, 844, 1), ownBrowser: [] };

async function assertInstallable(page) {
  const cdp = await page.context().newCDPSession(page);
  assertEquals((await cdp.send("Page.getAppManifest")).errors, []);
  assertEquals((await cdp.send("Page.getInstallabilityErrors")).installabilityErrors, []);
}

/** A host that knows nothing of the app: no caching rules, and redirects of its own. */
function plainHost(files, prefix, redirects) {
  const types = { ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };
  return (request) => {
    const { pathname } = new URL(request.url);
    if (!pathname.startsWith(prefix)) return new Response("", { status: 404 });
    const name = pathname.slice(prefix.length);
    if (name in redirects) return Response.redirect(new URL(prefix + redirects[name], request.url));
    const path = name || "index.html";
    if (!files.has(path)) return new Response("", { status: 404 });
    const type = path === "index.html" ? "text/html" : types[extname(path)] ?? "";
    return new Response(files.get(path), { headers: { "content-type": type } });
  };
}

browserTest("the app is installable, and plays with the server stopped", async (t) => {
  const play = await Stage.openStored(t, "?mode=classic", WITH_PROFILE);
  await assertInstallable(play.page);

  await goOffline(play.page, t.site);
  for (const address of ["", "index.html?utm_source=a#top", "?any=thing&at=/all.js#x?y"]) {
    await play.go(address);
  }
  await play.go("./?mode=classic");
  await play.playToTheEnd();
});

browserTest("a first visit can go offline without a reload, lazy files included", async (t) => {
  const play = await Stage.openStored(t);
  const { page } = play;
  await goOffline(page, t.site);
  await (await openMenu(page)).getByText(READY).waitFor();

  await play.go("?mode=duel&rival=hard&seed=1");
  await play.press("Space");
  await play.runToPhase("playing");
  await play.moves();
  assertEquals([await play.phase(), await page.getByRole("alert").count()], ["playing", 0]);
});

browserTest("under a sub-path of a plain host, it installs and plays offline", async (t) => {
  t.site.handler = plainHost(await builtFiles(), "/games/snake/", { "index.html": "" });
  const play = await Stage.openStored(t, "games/snake/", WITH_PROFILE);
  await assertInstallable(play.page);
  assertEquals(t.site.requests.filter((path) => !path.startsWith("/games/snake/")), []);

  await goOffline(play.page, t.site);
  await play.go("?mode=classic");
  await play.playToTheEnd();
});

browserTest("where / redirects to index.html, it opens again, online and off", async (t) => {
  t.site.handler = plainHost(await builtFiles(), "/", { "": "index.html" });
  const play = await Stage.openStored(t);
  for (const address of ["/", "/index.html"]) await play.go(address);
  await goOffline(play.page, t.site);
  for (const address of ["/", "/index.html", "/?mode=classic"]) await play.go(address);
  await play.playToTheEnd();
});

browserTest("“Ready offline” waits for the last file, and a failure is retried", async (t) => {
  t.allowErrors(/503|bad-precaching/);
  const working = t.site.handler;
  t.site.handler = failing(working, /favicon\.png/);
  const { page } = await Stage.open(t, "", { serviceWorkers: "allow" });
  const menu = await openMenu(page);
  await menu.getByText(/not stored/i).waitFor();

  t.site.handler = working;
  // An attempt that began before the repair may still be failing.
  await until(async () => (await setVisible(page, true), menu.getByText(READY).isVisible()));
});

browserTest("when the caches are emptied it says so, and stores the files again", async (t) => {
  t.allowErrors(/503|bad-precaching/);
  const play = await Stage.openStored(t, "?mode=classic");
  const { page } = play;
  const before = await storedPaths(page);
  assert(before.length > 10);
  const empty = () =>
    page.evaluate(async () => {
      for (const name of await caches.keys()) await caches.delete(name);
    });
  const working = t.site.handler;
  t.site.handler = failing(working, /favicon\.png/);
  await empty();
  const menu = await openMenu(page);
  await menu.getByText(/not stored/i).waitFor();

  t.site.handler = working;
  await setVisible(page, true);
  await menu.getByText(READY).waitFor();
  assertEquals(await storedPaths(page), before);

  await empty();
  await play.go("");
  await until(async () => (await storedPaths(page)).length === before.length);
  await goOffline(page, t.site);
  await play.go("?mode=classic");
  await play.playToTheEnd();
});

browserTest("on localhost it steps aside for another site, and keeps the data", async (t) => {
  t.allowErrors(/404|503|MIME/);
  const play = await Stage.openStored(t);
  const { page } = play;
  await page.evaluate(() => localStorage.kept = "yes");
  const snake = t.site.handler;
  const isRegistered = () =>
    page.evaluate(async () => !!await navigator.serviceWorker.getRegistration());

  for (const status of [404, 503]) {
    t.site.handler = () => new Response("Something is broken", { status });
    await play.go("");
    assert(await isRegistered(), `${status} is no other site`);
  }

  const other = () => new Response("<h1>Blog</h1>", { headers: { "content-type": "text/html" } });
  t.site.handler = failing(() => new Response("", { status: 404 }), /\/$/, other);
  // It can take another load: the server may answer late, or the last page register once more.
  await until(async () => {
    await page.goto(t.site.url);
    return await page.getByText("Blog").isVisible() && !await isRegistered();
  });

  t.site.handler = snake;
  await play.go("");
  await (await openMenu(page)).getByText(READY).waitFor();
  assertEquals(await page.evaluate(() => localStorage.kept), "yes");
});

browserTest("on an insecure origin it plays, and says why it cannot install", async (t) => {
  const play = await Stage.open(t, t.site.insecureUrl, { serviceWorkers: "allow" });
  const { page } = play;
  assertEquals(await page.evaluate(() => isSecureContext), false);
  const menu = await openMenu(page);
  await menu.getByText("HTTPS").first().waitFor();
  assertEquals(await menu.getByText(READY).count(), 0);
  await play.go("?mode=classic");
  await play.playToTheEnd();
});

/** Makes Chromium's offer to install, and says whether the app kept it for later. */
function offerToInstall({ page }) {
  return page.evaluate(() => {
    const offer = new Event("beforeinstallprompt", { cancelable: true });
    offer.prompt = () => Promise.resolve(globalThis.prompted = true);
    return !dispatchEvent(offer);
  });
}

browserTest("the third result offers to install, once, and Settings always does", async (t) => {
  const play = await Stage.open(t, "?mode=classic&width=3&height=3");
  const install = play.page.getByRole("button", { name: /^Install/ });
  const offersIn = async (games) => {
    assert(await offerToInstall(play));
    const offers = [];
    while (offers.length < games) {
      await play.press("ArrowRight");
      await play.result();
      offers.push(await install.count());
      await choose(play, /again/);
    }
    return offers;
  };
  assertEquals(await offersIn(4), [0, 0, 1, 0]);
  await play.go("?mode=classic&width=3&height=3");
  assertEquals(await offersIn(1), [0]);

  await visit(play, "settings");
  await install.click();
  await install.waitFor({ state: "detached" });
  assertEquals(await play.page.evaluate(() => globalThis.prompted), true);
});

browserTest("an iPhone is shown the Share-menu steps", async (t) => {
  const userAgent = "Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) Safari/604.1";
  const device = { ...phone(390, 844, 1), userAgent };
  const play = await Stage.open(t, "", { device, serviceWorkers: "allow" });
  await visit(play, "settings");
  await play.page.getByText("Add to Home Screen").waitFor();
});
