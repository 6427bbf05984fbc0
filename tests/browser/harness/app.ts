// What a test asks of the app in a page.
import type { Locator, Page } from "playwright-core";
import { assertEquals } from "../../assert.ts";
import { swipe } from "./touch.ts";

type Phase = "ready" | "countdown" | "playing" | "paused" | "ended";

export async function waitForPhase(page: Page, phase: Phase): Promise<void> {
  await page.locator(`snake-app[phase="${phase}"]`).waitFor({ state: "attached" });
}

export function phaseOf(page: Page): Promise<string | null> {
  return page.locator("snake-app").getAttribute("phase");
}

/** The `snapshot()` of the game on screen. */
export function snapshot(page: Page) {
  return page.evaluate(() => document.querySelector("snake-app").game.snapshot());
}

/** Waits until the service worker has stored everything and answers for this page. */
export async function waitUntilStored(page: Page): Promise<void> {
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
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

export async function openMenu(page: Page): Promise<Locator> {
  await page.getByRole("button", { name: "Menu", exact: true }).click();
  const menu = page.getByRole("dialog");
  await menu.waitFor();
  return menu;
}

/** Waits for what `waitForFunction` cannot: a condition that is asynchronous, or not in a page. */
export async function until(condition: () => boolean | Promise<boolean>): Promise<void> {
  const deadline = Date.now() + 20_000;
  while (!await condition()) {
    if (Date.now() > deadline) throw new Error(`Timed out waiting for ${condition}`);
    await new Promise((resolve) => setTimeout(resolve, 25));
  }
}

/** Swipes a Classic game that is ready into the right wall, and waits for the result. */
export async function playToTheEnd(page: Page): Promise<void> {
  await waitForPhase(page, "ready");
  await swipe(page, "R");
  // A busy machine can stall the page for long enough that the game rightly pauses itself.
  const stopped = page.locator("snake-app:is([phase=paused], [phase=ended])");
  while (await stopped.getAttribute("phase") === "paused") await page.keyboard.press("p");
  const [snake] = (await snapshot(page)).snakes;
  assertEquals([snake.heading, snake.crashed], ["R", true]);
}
