// What a test asks of the app in a page.
import type { Locator, Page } from "playwright-core";

/** How long to wait for a condition. Only a failing test reaches it, so lower it to fail sooner. */
export const PATIENCE_MS = Number(Deno.env.get("PATIENCE_MS") ?? 45_000);

type Phase = "browsing" | "ready" | "countdown" | "playing" | "paused" | "ended";

export async function waitForPhase(page: Page, phase: Phase): Promise<void> {
  await page.locator(`snake-app[phase="${phase}"]`).waitFor({ state: "attached" });
}

export function phaseOf(page: Page): Promise<string | null> {
  return page.locator("snake-app").getAttribute("phase");
}

export function screenOf(page: Page): Promise<string | null> {
  return page.locator("snake-app[screen]").getAttribute("screen");
}

/** The `snapshot()` of the game on screen. */
export function snapshot(page: Page) {
  return page.evaluate(() => document.querySelector("snake-app").game.snapshot());
}

/** Waits until the service worker has stored everything and answers for this page. */
export async function waitUntilStored(page: Page): Promise<void> {
  await until(() => page.evaluate(() => navigator.serviceWorker.controller?.state === "activated"));
}

/** The path of every file in every cache of the origin. */
export function storedPaths(page: Page): Promise<string[]> {
  return page.evaluate(async () => {
    const paths = [];
    for (const cacheName of await caches.keys()) {
      const requests = await (await caches.open(cacheName)).keys();
      paths.push(...requests.map(({ url }) => decodeURIComponent(new URL(url).pathname.slice(1))));
    }
    return paths.sort();
  });
}

/** A headless page is always visible, so this gives it the signs of being hidden or shown. */
export async function setVisible(page: Page, visible: boolean): Promise<void> {
  await page.evaluate((visible) => {
    Object.defineProperties(document, {
      hidden: { value: !visible, configurable: true },
      visibilityState: { value: visible ? "visible" : "hidden", configurable: true },
    });
    document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
  }, visible);
}

/** Stops the server, and empties the HTTP cache so that it cannot cover for the service worker. */
export async function goOffline(page: Page, server: { stop(): Promise<void> }): Promise<void> {
  await server.stop();
  const cdp = await page.context().newCDPSession(page);
  await cdp.send("Network.clearBrowserCache");
}

/** Goes Home from a game, unless the page is there already, and gives what it shows. */
export async function openMenu(page: Page): Promise<Locator> {
  if (await screenOf(page) !== "home") {
    await page.getByRole("button", { name: "Menu", exact: true }).click();
  }
  const home = page.locator("snake-app[screen=home]");
  await home.waitFor({ state: "attached" });
  return home;
}

/** Waits for what `waitForFunction` cannot: a condition that is asynchronous, or not in a page. */
export async function until(condition: () => boolean | Promise<boolean>): Promise<void> {
  const deadline = Date.now() + PATIENCE_MS;
  while (!await condition()) {
    if (Date.now() > deadline) throw new Error(`Timed out waiting for ${condition}`);
    await new Promise((resolve) => setTimeout(resolve, 25));
  }
}
