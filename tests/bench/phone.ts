// The installed app in headless Chromium, emulating a 390 × 844 phone at pixel ratio 3.
import { chromium, type Page } from "playwright-core";
import { waitUntilStored } from "../browser/harness/app.ts";
import { findOrInstallChromium, QUIET_FLAGS } from "../browser/harness/chromium.ts";
import { builtFiles, handlerFor, Site } from "../browser/harness/site.ts";
import { announceOpening } from "./in_page.ts";

const PHONE = {
  viewport: { width: 390, height: 844 },
  deviceScaleFactor: 3,
  isMobile: true,
  hasTouch: true,
};

export const BUSIEST = "?mode=duel&players=4&rival=normal&twists=portals,bonus,patrol";

export async function startPhone() {
  const site = new Site(handlerFor(await builtFiles()));
  const browser = await chromium.launch({
    executablePath: await findOrInstallChromium(),
    args: [...QUIET_FLAGS, "--disable-gpu"],
  });
  return {
    url: site.url,
    /** Runs `measure` on a fresh profile, with the CPU slowed `slowdown` times from the start. */
    async on<T>(
      address: string,
      slowdown: number,
      measure: (page: Page) => Promise<T>,
      prepare?: (page: Page) => Promise<unknown>,
    ): Promise<T> {
      await using page = await browser.newPage(PHONE);
      // The app is already installed, and the browser has finished starting up.
      await page.goto(site.url);
      await waitUntilStored(page);
      await prepare?.(page);
      // It has been opened before, too, so the browser has kept its compiled code.
      await page.goto(new URL(address, site.url).href);
      await page.waitForTimeout(1000);
      await page.goto("about:blank");
      await page.waitForTimeout(500);
      const cdp = await page.context().newCDPSession(page);
      await cdp.send("Emulation.setCPUThrottlingRate", { rate: slowdown });
      // Playwright's own ways of waiting would keep the page busy while it opens.
      await page.addInitScript(announceOpening);
      const opened = page.waitForEvent("console", (message) => message.text() === "opened");
      await page.goto(new URL(address, site.url).href);
      await opened;
      return await measure(page);
    },
    async [Symbol.asyncDispose]() {
      await browser.close();
      await site.stop();
    },
  };
}
