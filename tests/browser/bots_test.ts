import { createBot } from "../../core/bots/mod.ts";
import { createGame } from "../../core/mod.ts";
import { assert, assertEquals, assertMatch, assertNotEquals } from "../assert.ts";
import { browserTest, desktop } from "./harness/mod.ts";
import { choose, startGame } from "./harness/places.ts";
import { ARROWS, Stage } from "./harness/stage.ts";

/** Keeps the person's snake out of harm's way, on a square of four cells. */
async function circle(play, moves) {
  const CLOCKWISE = { U: "R", R: "D", D: "L", L: "U" };
  for (let move = 0; move < moves; move++) {
    await play.press(ARROWS[CLOCKWISE[(await play.snapshot()).snakes[0].heading]]);
    await play.moves();
  }
}

/** The game as it should stand after `circle`, with the library's own bot as the rival. */
function rehearse(setup, level, moves) {
  const game = createGame(setup);
  const rival = createBot(game, 1, level);
  for (let move = 0; move < moves; move++) {
    game.steer(0, "RDLU"["URDL".indexOf(game.snapshot().snakes[0].heading)]);
    game.steer(1, rival.choose());
    game.advance(150);
  }
  return game.snapshot();
}

browserTest("on a phone Duel is against the rival, offline and after a reload", async (fixture) => {
  const play = await Stage.openOffline(fixture, "");
  await startGame(play, "duel");
  await play.waitForWorker();
  assertMatch(await play.text(".bar.far"), /^Rival 0/);
  await play.press("Space");
  await play.runToPhase("playing");
  await circle(play, 8);
  assertEquals(await play.snapshot(), rehearse(await play.setup(), "normal", 8));
  assertNotEquals(await play.commands(1), "");

  await play.go("");
  await play.waitForWorker();
  await play.tap("Resume");
  await play.runToPhase("playing");
  await circle(play, 8);
  assertEquals(await play.snapshot(), rehearse(await play.setup(), "normal", 16));

  // The far half is the person's too.
  const before = await play.commands(0);
  await play.swipe("L", { from: { x: 200, y: 200 } });
  assertEquals(await play.commands(0), `${before}L`);
  assertMatch(await play.result(), /rival wins.*You hit the wall/i);
  assertEquals(await play.page.evaluate(() => stage.workers.size), 0);
});

browserTest("the rival plays with twists, and a late answer holds nothing up", async (fixture) => {
  const address = "?mode=duel&seed=1&rival=hard&twists=wrap,walls,portals";
  const play = await Stage.open(fixture, address, { device: desktop(800, 600) });
  await play.waitForWorker();
  await play.press("Space");
  await play.runToPhase("playing");
  await circle(play, 12);
  assertEquals(await play.snapshot(), rehearse(await play.setup(), "hard", 12));

  await play.page.evaluate(() => void (stage.heldQuestions = []));
  await circle(play, 1);
  const turns = await play.commands(1);
  await circle(play, 3);
  assertEquals([(await play.snapshot()).time, await play.commands(1)], [16 * 150, turns]);
  const held = await play.page.evaluate(() => {
    const held = stage.heldQuestions;
    stage.heldQuestions = undefined;
    return held.map((send) => send()).length;
  });
  assertEquals(held, 1, "questions do not pile up");
  await circle(play, 8);
  assertEquals(await play.phase(), "playing");
  assertNotEquals(await play.commands(1), turns);
});

browserTest("a rival that cannot load says so, and is sent for at each start", async (fixture) => {
  const play = await Stage.open(fixture, "", { device: desktop(800, 600) });
  const url = await play.page.locator("meta[name=bot-worker]").getAttribute("content");
  const { site, site: { handler } } = fixture;
  const missing = new URL(url, site.url).href;
  site.handler = (request) =>
    request.url === missing ? new Response("", { status: 404 }) : handler(request);
  fixture.allowErrors(/404/);

  await play.go("?mode=duel&seed=1&rival=easy");
  assertMatch(await play.text(".notice"), /did not load/);
  await play.press("Space");
  await play.runToPhase("paused");
  assertMatch(await play.text(".notice"), /did not load/);
  assertEquals((await play.snapshot()).time, 0);

  site.handler = handler;
  await play.press("p");
  await play.runToPhase("playing");
  await play.moves(2);
  assert((await play.snapshot()).time > 0);
});

browserTest(
  "Watch fills the board at 100×, sets no best, and can be taken over",
  async (fixture) => {
    const options = { device: desktop(800, 600), settings: { board: "small" } };
    const play = await Stage.open(fixture, "", options);
    const { page } = play;
    await choose(play, "Watch");
    await play.button("Take over").waitFor();
    await play.waitForWorker();
    await play.run(150);
    const route = await page.evaluate(() => document.querySelector("snake-board").show.view.route);
    const { width, food: [{ cell: food }] } = await play.snapshot();
    const cells = route.map((cell) => [Math.floor(cell / width), cell % width]);
    assertEquals([cells[0], cells.at(-1)], [await play.head(), food]);
    await play.moves(2);
    assertEquals(await play.head(), cells[2]);

    await play.button("100×").focus();
    await play.press("Enter");
    await play.run(300);
    assertEquals((await play.snapshot()).time, 450 + 300 * 100);
    assertMatch(await play.result(), /filled.*Score 111.*no best/);

    await play.button("Watch again").click();
    await play.waitForWorker();
    assertEquals(
      await play.button("100×").getAttribute("aria-pressed"),
      "true",
      "the rate is kept",
    );
    await choose(play, "1×");
    await play.run(3000);
    await play.button("Take over").click();
    const handed = await play.snapshot();
    assert(handed.snakes[0].score > 0);
    await play.runToPhase("playing");
    assertEquals([await play.snapshot(), await page.evaluate(() => stage.workers.size)], [
      handed,
      0,
    ]);
    await circle(play, 1);
    assertMatch(await play.result(), /^Game over.*no best.*Play again/);
    await play.press("Enter");
    assertEquals([await play.phase(), await play.text(".best")], ["ready", "Best 0"]);
  },
);
