// Firefox, headless, over WebDriver BiDi.
// Not in deno.json, or everyone who serves the game would download it.
// deno-lint-ignore no-import-prefix
import puppeteer from "npm:puppeteer-core@26.3.0";
import { PATIENCE_MS } from "../browser/harness/app.ts";
import { type Driver, need } from "./driver.ts";

const PREFERENCES = {
  // Puppeteer turns off updates and telemetry. With no names and no proxy, nothing else gets out.
  "network.dns.disabled": true,
  "network.proxy.type": 0,
  "network.connectivity-service.enabled": false,
  // A touch screen and no mouse, as on a phone.
  "dom.w3c_touch_events.enabled": 1,
  "ui.primaryPointerCapabilities": 1,
  "ui.allPointerCapabilities": 1,
  "ui.useOverlayScrollbars": 1,
};

export async function openFirefox(): Promise<Driver> {
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: await need("firefox-esr", "firefox-esr"),
    extraPrefsFirefox: PREFERENCES,
    // Without this, a release of Firefox ignores Puppeteer's turning off of its remote settings.
    env: { ...Deno.env.toObject(), MOZ_REMOTE_SETTINGS_DEVTOOLS: "1" },
    timeout: PATIENCE_MS,
  });
  const page = await browser.newPage();
  return {
    version: await browser.version(),
    goto: (url) => page.goto(url),
    reload: () => page.reload(),
    evaluate: (inPage, argument) => page.evaluate(inPage, argument),
    async trace(first, ...rest) {
      const finger = await page.touchscreen.touchStart(first.x, first.y);
      for (const { x, y } of rest) await finger.move(x, y);
      await finger.end();
    },
    press: (key) => page.keyboard.press(key),
    resize: (width, height) => page.setViewport({ width, height, deviceScaleFactor: 2 }),
    screenshot: () => page.screenshot(),
    [Symbol.asyncDispose]: () => browser.close(),
  };
}
