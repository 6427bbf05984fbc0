// The layouts that are promised to the pixel, and proof that the walk's checks can fail.
import { assert, assertEquals, assertMatch } from "../assert.ts";
import { browserTest, desktop, waitForPhase } from "./harness/mod.ts";
import { startGame, visit } from "./harness/places.ts";
import { Stage } from "./harness/stage.ts";
import { Inspector } from "./walk/inspector.ts";

const box = ({ page }, selector) => page.locator(selector).boundingBox();

browserTest(
  "a stock board turns with the phone until play starts, and then its view",
  async (f) => {
    const play = await Stage.open(f, "?mode=classic");
    const turnTo = async (...screen) => {
      await play.resize(...screen);
      const { width, height } = await play.snapshot();
      const canvas = await box(play, ".field canvas");
      assertEquals(canvas.width > canvas.height, screen[0] > screen[1]);
      return [width, height];
    };
    assertEquals(await turnTo(390, 844), [12, 20]);
    assertEquals(await turnTo(844, 390), [20, 12]);
    await play.swipe("R");
    assertEquals(await turnTo(390, 844), [20, 12]);
    assertEquals(await play.phase(), "paused");
  },
);

browserTest("the original Chase keeps its sizes, and its margins give way first", async (f) => {
  const options = { device: desktop(660, 740), settings: { original: true } };
  const play = await Stage.open(f, "?mode=chase", options);
  const assertAreasAt = async (x, y) => {
    assertEquals(await box(play, ".status"), { x, y, width: 500, height: 80 });
    assertEquals(await box(play, ".field canvas"), { x, y: y + 80, width: 500, height: 500 });
  };
  await assertAreasAt(80, 80);
  const borders = await play.page.evaluate(() => [
    getComputedStyle(document.querySelector(".status")).border,
    getComputedStyle(document.querySelector(".field snake-board"), "::after").outline,
  ]);
  for (const border of borders) {
    assertMatch(border, /2px/);
    assertMatch(border, /solid/);
  }
  await play.press("ArrowUp", "p");
  await play.button("Resume").waitFor();
  await assertAreasAt(80, 80);
  await play.resize(1920, 1080);
  await assertAreasAt(710, 250);
  await play.resize(520, 700);
  await assertAreasAt(10, 60);
  await play.resize(400, 700);
  const [status, field] = [await box(play, ".status"), await box(play, ".field canvas")];
  assertEquals([status.width, status.height, field.width, field.height], [400, 64, 400, 400]);
});

browserTest("a line shows two people their halves, either way up", async (fixture) => {
  const play = await Stage.open(fixture, "?mode=duel&players=2&seed=2");
  const line = () =>
    play.page.locator(".table").evaluate((table) => {
      const { content, left, top, width, height } = getComputedStyle(table, "::after");
      return content !== "none" && [left, top, width, height].map(parseFloat);
    });
  const [, top, width] = await line();
  assertEquals([top, width], [844 / 2 - 1, 390]);
  await play.resize(844, 390);
  const [left, , , height] = await line();
  assertEquals(left, 844 / 2 - 1);
  assert(height >= (await box(play, ".field")).height);
});

/** Styles that each spoil a screen in one way, and what the walk must then say. */
const SPOILERS = {
  "Chase, ready": [
    [".table { translate: 0 -30px }", /off the screen/],
    [".hint { width: 60px; white-space: nowrap }", /spills out/],
    [".points { height: 20px; overflow: hidden }", /spills out/],
    [".hint span { width: 20px }", /is broken/],
    [".hint { translate: 0 -200px }", /canvas.* overlaps/],
    [".bar button { margin-left: -20px }", /Pause.* overlaps .*Menu/],
    [".bar button { min-height: 40px }", /under 44 px/],
    [".aside { background: red; & > * { display: none } }", /empty box/],
    [".points { height: 50px; overflow: auto }", /has to scroll/],
    [".points { height: 30px; overflow: auto }", /in a slit/],
    [".field { scale: 0.9 }", /takes only/],
    [".field { scale: 0.2 }", /too small/],
    [".field { translate: 0 -150px }", /thumb/],
    [".hint { color: #555 }", /axe: color-contrast/],
    [".hint { animation: shake 99s infinite !important }", /reduced motion/],
  ],
  "Chase, playing": [[".field { translate: 0 2px }", /has moved/]],
  "a sheet": [[".page footer { translate: 0 40px }", /Play.* off the screen/], [
    ".page { display: block; overflow: auto } .body { height: 900px }",
    /Play.* out of view/,
  ]],
  "Duel, ready": [[".tag span { scale: 12 }", /covers a piece/]],
};

browserTest("each of the walk's checks finds its fault", async (fixture) => {
  const inspector = new Inspector(fixture, [{ width: 360, height: 740, isPhone: true }], "light");
  const play = await inspector.open();
  const spoil = (css) =>
    play.page.evaluate((css) => {
      globalThis.spoiler ??= new CSSStyleSheet();
      spoiler.replaceSync(`:root:not(#x) { ${css} }`);
      document.adoptedStyleSheets = [...new Set([...document.adoptedStyleSheets, spoiler])];
    }, css);
  const prove = async (name) => {
    for (const [css, fault] of SPOILERS[name]) {
      await spoil(css);
      await inspector.stop(name, { axe: /axe|motion/.test(fault.source) });
      assertMatch(inspector.faults.splice(0).join("\n"), fault, css);
    }
    await spoil("");
    await inspector.stop(name);
    assertEquals(inspector.faults, []);
  };
  await visit(play, "chase");
  await prove("a sheet");
  await startGame(play, "chase");
  await waitForPhase(play.page, "ready");
  await prove("Chase, ready");
  await play.press("ArrowDown");
  await play.runToPhase("playing");
  await prove("Chase, playing");
  await startGame(play, "duel");
  await waitForPhase(play.page, "ready");
  await prove("Duel, ready");
});
