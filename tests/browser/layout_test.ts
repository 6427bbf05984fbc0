import { assert, assertEquals } from "../assert.ts";
import { browserTest, desktop, phone, snapshot, swipe, waitForPhase } from "./harness/mod.ts";

const SCREENS = [[320, 568], [568, 320], [390, 844], [844, 390], [768, 1024], [1280, 800]];

const box = (page, selector) => page.locator(selector).boundingBox();

async function resize(page, width, height) {
  await page.setViewportSize({ width, height });
  await page.waitForFunction(([w, h]) => innerWidth === w && innerHeight === h, [width, height]);
  await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));
}

/** Runs in the page: whatever scrolls, leaves the safe area, or overlaps something else. */
function faults([top, right, bottom, left] = [0, 0, 0, 0]) {
  const found = [];
  const { scrollWidth, scrollHeight } = document.documentElement;
  if (scrollWidth > innerWidth || scrollHeight > innerHeight) found.push("the page scrolls");
  const shown = (selector) =>
    [...document.querySelectorAll(selector)].filter((part) => part.checkVisibility())
      .map((part) => [part.ariaLabel ?? part.className, part.getBoundingClientRect()]);
  const parts = shown("main :is(button, .field, .chip, .seat, .level, .keys, .narration)");
  for (const [name, r] of [...parts, ...shown(".hint, .intro")]) {
    const inside = r.top >= top - 0.5 && r.left >= left - 0.5 &&
      r.right <= innerWidth - right + 0.5 && r.bottom <= innerHeight - bottom + 0.5;
    if (!inside) found.push(`${name} is cut off`);
  }
  parts.forEach(([name, a], index) => {
    for (const [other, b] of parts.slice(index + 1)) {
      const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
      const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
      if (across > 1 && down > 1) found.push(`${name} overlaps ${other}`);
    }
  });
  return found;
}

function withPad(hand) {
  const settings = JSON.stringify({ version: 1, data: { pad: hand } });
  return `if (location.host) localStorage["snake:settings:"] = ${JSON.stringify(settings)}`;
}

browserTest("nothing scrolls, overlaps or is cut off, on any screen either way up", async (t) => {
  const found = [];
  for (
    const [address, device] of [
      ["?mode=classic", phone()],
      ["?mode=chase", phone()],
      ["?mode=duel&players=2", phone()],
      ["?mode=classic&speed=step", { ...phone(), init: withPad("left") }],
      ["?mode=chase", { ...phone(), init: withPad("right") }],
      ["?mode=duel&rival=easy", { ...phone(), init: withPad("right") }],
      ["?mode=duel&players=2", desktop()],
    ]
  ) {
    const page = await t.open(address, { ...device, deviceScaleFactor: 1 });
    for (const [width, height] of SCREENS) {
      await resize(page, width, height);
      const where = `${address}${device.init ? " with a pad" : ""} at ${width}×${height}`;
      found.push(...(await page.evaluate(faults)).map((fault) => `${where}: ${fault}`));
    }
    await page.close();
  }
  assertEquals(found, []);
});

browserTest("every game keeps clear of a notch and a home bar", async (t) => {
  for (const mode of ["classic", "chase", "duel"]) {
    const page = await t.open(`?mode=${mode}`, phone(390, 844, 1));
    const cdp = await page.context().newCDPSession(page);
    for (const [width, height, ...sides] of [[390, 844, 47, 0, 34, 0], [844, 390, 0, 47, 21, 47]]) {
      const [top, right, bottom, left] = sides;
      await cdp.send("Emulation.setSafeAreaInsetsOverride", {
        insets: { top, right, bottom, left },
      });
      await resize(page, width, height);
      assertEquals(await page.evaluate(faults, sides), [], `${mode} at ${width}×${height}`);
    }
  }
});

browserTest("the default board fills a phone, and turns with it until play starts", async (t) => {
  const page = await t.open();
  const sides = async () => {
    const { width, height } = await snapshot(page);
    return [width, height];
  };
  assertEquals(await sides(), [12, 20]);
  assert((await box(page, "canvas")).height >= 0.7 * 844);
  await resize(page, 844, 390);
  assertEquals(await sides(), [20, 12]);
  await swipe(page, "R");
  // Playing, paused or over by now, it has started.
  await page.locator("snake-app:not([phase=ready])").waitFor({ state: "attached" });
  await resize(page, 390, 844);
  assertEquals(await sides(), [20, 12]);
});

browserTest("Chase's areas keep their sizes, and its margins give way first", async (t) => {
  const page = await t.open("?mode=chase", desktop(660, 740));
  await waitForPhase(page, "ready");
  assertEquals(await box(page, ".status"), { x: 80, y: 80, width: 500, height: 80 });
  assertEquals(await box(page, ".field"), { x: 80, y: 160, width: 500, height: 500 });
  assertEquals(await box(page, "canvas"), await box(page, ".field"));
  for (const area of [".status", ".field"]) {
    const border = await page.locator(area).evaluate((part) => getComputedStyle(part).borderWidth);
    assertEquals(border, "2px");
  }

  await resize(page, 520, 600);
  assertEquals(await box(page, ".status"), { x: 10, y: 10, width: 500, height: 80 });
  await resize(page, 400, 464);
  assertEquals(await box(page, ".status"), { x: 0, y: 0, width: 400, height: 64 });
  assertEquals(await box(page, ".field"), { x: 0, y: 64, width: 400, height: 400 });
});
