import { assert, assertEquals } from "../assert.ts";
import { openBare } from "./harness/bare_page.ts";
import { browserTest, desktop, phone, toward, until } from "./harness/mod.ts";
import { Stage } from "./harness/stage.ts";

/** `open` brings up a dialog whose `close` lies exactly over it. */
const PAGE = `
  <style>
    body { position: fixed; inset: 0; margin: 0; touch-action: var(--swipe-area, none) }
    button, input { position: fixed; top: 100px; width: 50px; height: 50px; margin: 0 }
  </style>
  <button id="open" style="left: 0" onclick="sheet.showModal()"></button>
  <button id="less" style="left: 100px"></button>
  <button id="more" style="left: 150px"></button>
  <button id="off" style="left: 250px" disabled></button>
  <dialog id="sheet"><button id="close" style="left: 0" onclick="sheet.close()"></button></dialog>`;
const [OPEN, LESS, MORE, OFF] = [25, 140, 160, 275].map((x) => ({ x, y: 125 }));
const [NEAR, FAR] = [{ x: 200, y: 700 }, { x: 200, y: 300 }];

const heard = ({ page }) => page.evaluate(() => probe.log.splice(0).join(" "));

browserTest("the tail of a double tap misses only what has just appeared", async (fixture) => {
  const play = await openBare(fixture, "input", PAGE);
  await play.doubleTap(OPEN);
  assertEquals(await heard(play), "open");
  await play.doubleTap(OPEN);
  assertEquals(await heard(play), "close", "nor does it reach what was uncovered");

  await play.page.evaluate(() => pace.gap = 100);
  for (const point of [MORE, MORE, MORE, LESS, MORE]) await play.tap(point);
  assertEquals(await heard(play), "more more more less more");
  await play.tap(OPEN);
  await play.press("Enter");
  assertEquals(await heard(play), "open close", "a key is no tail");

  const { page } = await openBare(fixture, "input", PAGE, { device: desktop(400, 400) });
  await page.evaluate(() => pace.gap = 100);
  await page.mouse.dblclick(MORE.x, MORE.y);
  await page.mouse.dblclick(OPEN.x, OPEN.y);
  assertEquals(await heard({ page }), "more more open");
});

browserTest("a double tap on Pause leaves the game paused and whole", async (fixture) => {
  const play = await Stage.open(fixture, "?mode=classic&seed=1", { device: phone(568, 320, 1) });
  await play.swipe("R");
  await play.moves(2);
  const position = await play.snapshot();
  // Wherever the layout has put it, the worst button comes up under the finger.
  const point = await play.placeOf("Pause");
  await play.doubleTap(point, async () => {
    await play.button("Start over").evaluate((button, { x, y }) => {
      button.popover = "manual";
      button.showPopover();
      button.style.cssText = `position: fixed; margin: 0; inset: ${y - 20}px auto auto ${x - 20}px`;
    }, point);
  });
  assertEquals([await play.phase(), await play.snapshot()], ["paused", position]);
  await play.tap(point);
  assertEquals(await play.phase(), "ready", "a tap of its own does press it");
});

browserTest("a button works once beside another finger, and never by a swipe", async (fixture) => {
  const play = await openBare(fixture, "input", PAGE);
  await play.drag("", { from: NEAR, finger: 1 });
  for (const point of [MORE, MORE, OFF, OPEN, OPEN]) await play.dab(point);
  await play.swipe("D", { from: MORE });
  await play.lift(1);
  assertEquals(await heard(play), "more more open close D3");

  await play.drag("", { from: LESS });
  await play.swipe("R", { from: NEAR, finger: 1 });
  await play.lift();
  assertEquals(await heard(play), "R1 less", "another finger came and went during the tap");

  await play.drag("", { from: LESS });
  await play.swipe("RD", { from: NEAR, finger: 1 });
  await play.page.evaluate(() => pace.now += 2000);
  await play.lift();
  assertEquals(await heard(play), "R1 D1", "a thumb that rested on a button does not press it");

  await play.dab(FAR);
  await play.swipe("U", { from: MORE, leg: 20 });
  await play.tap(LESS);
  assertEquals(await heard(play), "tap U3 less");

  const { mouse } = play.page;
  await mouse.move(MORE.x, MORE.y);
  await mouse.down();
  await mouse.move(MORE.x + 30, MORE.y);
  await mouse.up();
  assertEquals(await heard(play), "R3");
});

browserTest("a zoomed page can be pinched back without steering, or reset", async (fixture) => {
  const play = await openBare(fixture, "input", PAGE);
  const { page } = play;
  const cdp = await page.context().newCDPSession(page);
  const scale = () => page.evaluate(() => visualViewport.scale);
  const zoomIn = async () => {
    await cdp.send("Emulation.setPageScaleFactor", { pageScaleFactor: 3 });
    await until(() => page.evaluate(() => getComputedStyle(document.body).touchAction !== "none"));
    await page.evaluate(async () => await stage.realFrame() && stage.realFrame());
  };

  await zoomIn();
  const [left, right] = [{ x: 5, y: 80 }, { x: 125, y: 80 }];
  await play.touch(async (screen) => {
    await screen.down(left, 0);
    await screen.down(right, 1);
    await screen.moveTogether({ 0: toward(left, "R", 40), 1: toward(right, "L", 40) }, 6);
    await screen.up(0);
    await screen.up(1);
  });
  await until(async () => await scale() < 2.9);
  assertEquals(await heard(play), "");

  await zoomIn();
  const viewport = () => page.locator("meta[name=viewport]").getAttribute("content");
  await page.evaluate(() => probe.resetZoom());
  await until(async () => await scale() === 1);
  await until(async () => !(await viewport()).includes("maximum-scale"));
  assert(await scale() === 1, "it stays out once zooming is allowed again");
});
