// What the device and the browser do to a page in the middle of a game.
import { assert, assertEquals, assertMatch } from "../assert.ts";
import { eat } from "./harness/keeping.ts";
import { browserTest, until } from "./harness/mod.ts";
import { choose, startGame, visit } from "./harness/places.ts";
import { Stage } from "./harness/stage.ts";

browserTest("turning the phone pauses, and turns the board and the steering with it", async (f) => {
  const play = await Stage.open(f, "?mode=classic&seed=1");
  await play.swipe("D");
  await play.moves(3);
  const position = await play.snapshot();
  await play.resize(844, 390);
  assertEquals([await play.phase(), await play.snapshot()], ["paused", position]);

  await choose(play, "Resume");
  await play.runToPhase("playing");
  const { width, height } = await play.page.locator("snake-board").boundingBox();
  assert(width > height && height > 0.7 * 390, `the board is ${width} × ${height}`);
  // A quarter turn clockwise: the snake now goes left along the top.
  await play.swipe("D");
  await play.moves();
  await play.press("ArrowLeft");
  await play.moves();
  assertEquals(await play.head(), [4, 1]);
});

browserTest("a game that is started from a pinched page zooms it back out", async (fixture) => {
  const play = await Stage.open(fixture);
  const scale = () => play.page.evaluate(() => visualViewport.scale);
  const cdp = await play.page.context().newCDPSession(play.page);
  await visit(play, "classic");
  await cdp.send("Emulation.setPageScaleFactor", { pageScaleFactor: 5 });
  await until(async () => await scale() > 4);
  await choose(play, "Play");
  await until(async () => await scale() < 1.01);
  assertEquals(await play.phase(), "ready");
});

/** Runs in the page: puts two <font> elements in place of each text, as Chrome's translator does. */
function translate() {
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const texts = [];
  while (walker.nextNode()) texts.push(walker.currentNode);
  for (const text of texts) {
    const { parentElement: parent, data } = text;
    if (!data.trim() || !parent.translate || parent.closest("font, textarea")) continue;
    const font = document.createElement("font");
    font.appendChild(document.createElement("font")).textContent = data;
    text.replaceWith(font);
  }
  return document.querySelectorAll("font").length;
}

browserTest("a translated page stays live", async (fixture) => {
  const settings = { speed: "step" };
  const [plain, translated] = [
    await Stage.open(fixture, "", { settings }),
    await Stage.open(fixture, "", { settings }),
  ];
  const lettersOf = async (play) => (await play.text("main")).replaceAll(" ", "");
  const STEPS = {
    "the way to Classic": (play) => startGame(play, "classic"),
    "a wall": (play) => play.press("ArrowUp"),
    "a move": (play) => play.press("ArrowDown"),
    "a meal": async (play) => (await eat(play, 2), play.press("p", "p")),
    "a pause": (play) => play.press("p"),
    "the sheet": (play) => choose(play, "Options"),
    "a twist": (play) => play.page.getByLabel("Wrap", { exact: true }).check(),
    "another twist": (play) => play.page.getByLabel("Maze", { exact: true }).check(),
    "no first twist": (play) => play.page.getByLabel("Wrap", { exact: true }).uncheck(),
    "the way to Chase": (play) => startGame(play, "chase"),
    "its start": (play) => play.press("ArrowUp"),
    "its clock": (play) => play.run(2000),
    "its result": (play) => play.result(),
    "its replay": (play) => choose(play, "Replay"),
    "another rate": async (play) => (await choose(play, /^Speed/), play.run(1000)),
  };
  for (const [name, step] of Object.entries(STEPS)) {
    assert(await translated.page.evaluate(translate) > 0, `nothing to translate before ${name}`);
    await Promise.all([step(plain), step(translated)]);
    assertEquals(await lettersOf(translated), await lettersOf(plain), name);
  }
  assertMatch(await lettersOf(translated), /2×/);
});

browserTest("Pause and Menu work while a thumb rests on the screen", async (fixture) => {
  const play = await Stage.open(fixture, "?mode=classic&seed=1");
  await play.drag("D", { finger: 1 });
  await play.dab(await play.placeOf("Pause"));
  assertEquals(await play.phase(), "paused");
  await play.dab(await play.placeOf("Menu"));
  assertEquals(await play.screen(), "home");
  await play.lift(1);

  await play.go("?mode=duel&seed=1&players=1");
  await play.swipe("L", { from: await play.placeOf("You: faster") });
  assertEquals(await play.commands(), "L", "a swipe that begins on + only steers");
});
