import { extname } from "node:path";
import { assert, assertEquals } from "../assert.ts";
import {
  browserTest,
  builtFiles,
  goOffline,
  openMenu,
  playToTheEnd,
  setVisible,
  swipe,
  until,
  waitForPhase,
  waitUntilStored,
} from "./harness/mod.ts";

async function assertInstallable(page) {
  const cdp = await page.context().newCDPSession(page);
  assertEquals((await cdp.send("Page.getAppManifest")).errors, []);
  assertEquals((await cdp.send("Page.getInstallabilityErrors")).installabilityErrors, []);
}

/** A host that knows nothing of the app: no caching rules, and a redirect for index.html. */
function plainHost(files, prefix) {
  const types = { ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };
  return (request) => {
    const { pathname } = new URL(request.url);
    if (pathname === `${prefix}index.html`) return Response.redirect(new URL(prefix, request.url));
    const path = pathname.slice(prefix.length) || "index.html";
    if (!pathname.startsWith(prefix) || !files.has(path)) return new Response("", { status: 404 });
    const type = path === "index.html" ? "text/html" : types[extname(path)] ?? "";
    return new Response(files.get(path), { headers: { "content-type": type } });
  };
}

browserTest("the app is installable, and plays with the server stopped", async (t) => {
  // Chromium never finds a private window installable.
  const page = await t.open("", { ownBrowser: [] });
  await waitUntilStored(page);
  await assertInstallable(page);
  await playToTheEnd(page);

  await goOffline(page, t.site);
  for (const address of ["", "index.html?utm_source=a#top", "?any=thing&at=/all.js#x?y"]) {
    await page.goto(t.site.url + address);
    await waitForPhase(page, "ready");
  }
  await playToTheEnd(page);
});

browserTest("a first visit can go offline without a reload, lazy files included", async (t) => {
  const page = await t.open();
  await waitUntilStored(page);
  await goOffline(page, t.site);
  await (await openMenu(page)).getByText("Ready offline").waitFor();

  const botWorker = page.waitForEvent("worker");
  await page.goto(`${t.site.url}?mode=duel&rival=hard`);
  await waitForPhase(page, "ready");
  await swipe(page, "U");
  assertEquals(await (await botWorker).evaluate(() => typeof postMessage), "function");
});

browserTest("first play needs no script or style but those that the page links to", async (t) => {
  t.allowErrors(/404|dynamically imported/);
  const working = t.site.handler;
  t.site.handler = (request) => {
    const lazy = /\/assets\/(?!main-)/.test(request.url);
    return lazy ? new Response("", { status: 404 }) : working(request);
  };
  const page = await t.open("?mode=classic&speed=slow");
  await swipe(page, "R");
  await waitForPhase(page, "playing");
});

browserTest("under a sub-path of a plain host, it installs and plays offline", async (t) => {
  t.site.handler = plainHost(await builtFiles(), "/games/snake/");
  const page = await t.open("games/snake/", { ownBrowser: [] });
  await waitUntilStored(page);
  await assertInstallable(page);
  assertEquals(t.site.requests.filter((path) => !path.startsWith("/games/snake/")), []);

  await goOffline(page, t.site);
  await page.goto(`${t.site.url}games/snake/?mode=classic`);
  await playToTheEnd(page);
});

browserTest("“Ready offline” waits for the last file, and a failure is retried", async (t) => {
  t.allowErrors(/503/);
  const working = t.site.handler;
  t.site.handler = (request) =>
    request.url.endsWith("maskable.png") ? new Response("", { status: 503 }) : working(request);
  const page = await t.open();
  const ready = (await openMenu(page)).getByText("Ready offline");
  await page.evaluate(async () => {
    const { installing } = await navigator.serviceWorker.register("./sw.js");
    while (installing && installing.state !== "redundant") {
      await new Promise((resolve) => installing.addEventListener("statechange", resolve));
    }
  });
  assertEquals(await ready.count(), 0);

  t.site.handler = working;
  await setVisible(page, true);
  await ready.waitFor();
});

browserTest("files that another site on the origin deleted are stored again", async (t) => {
  const page = await t.open();
  await waitUntilStored(page);
  const before = await storedFiles(page);
  assert(before > 0);
  await page.evaluate(async () => await caches.delete((await caches.keys())[0]));
  await page.reload();
  await until(async () => await storedFiles(page) === before);
});

function storedFiles(page) {
  return page.evaluate(async () => {
    const [name] = await caches.keys();
    return name ? (await (await caches.open(name)).keys()).length : 0;
  });
}

browserTest("on an insecure origin it plays, and says why it cannot install", async (t) => {
  const page = await t.open(t.site.insecureUrl);
  assertEquals(await page.evaluate(() => isSecureContext), false);
  const menu = await openMenu(page);
  await menu.getByText("HTTPS").first().waitFor();
  assertEquals(await menu.getByText("Ready offline").count(), 0);
  await page.reload();
  await playToTheEnd(page);
});

browserTest("the Install button shows the browser's offer, once", async (t) => {
  const page = await t.open();
  const keptForLater = await page.evaluate(() => {
    const offer = new Event("beforeinstallprompt", { cancelable: true });
    offer.prompt = () => Promise.resolve(globalThis.prompted = true);
    return !dispatchEvent(offer);
  });
  assert(keptForLater);
  const install = (await openMenu(page)).getByRole("button", { name: /^Install/ });
  await install.click();
  await install.waitFor({ state: "detached" });
  assertEquals(await page.evaluate(() => globalThis.prompted), true);
});

browserTest("an iPhone is shown the Share-menu steps", async (t) => {
  const userAgent = "Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) Safari/604.1";
  const menu = await openMenu(await t.open("", { userAgent }));
  await menu.getByText("Add to Home Screen").waitFor();
});
