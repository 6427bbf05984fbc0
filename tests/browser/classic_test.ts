import { assert, assertEquals, assertMatch, assertStringIncludes } from "../assert.ts";
import { forager } from "../core/support/players.ts";
import { browserTest, desktop, setVisible, until } from "./harness/mod.ts";
import { startGame, visit } from "./harness/places.ts";
import { ARROWS, Stage } from "./harness/stage.ts";

browserTest("Classic is played by swipe to a result, and one tap plays again", async (fixture) => {
  const play = await Stage.open(fixture, "?mode=classic&seed=1");
  const hint = () => play.text(".hint");
  assertMatch(await hint(), /^Swipe right or down/);
  for (const intoWall of "UL") {
    await play.dab(play.middle);
    assertMatch(await hint(), /slide.*right or down/i);
    await play.swipe(intoWall);
    assertMatch(await hint(), /wall.*right or down/);
  }
  assertEquals([await play.phase(), await play.commands()], ["ready", ""]);

  await play.swipe("D");
  await play.moves(3);
  await play.swipe("R");
  await play.moves(2);
  assertEquals(await play.head(), [3, 2]);
  const result = await play.result();
  assertMatch(result, /^Game over.*wall.*Score 0 Play again/);
  assertEquals(await play.page.locator(".confetti").count(), 0, "0 is not celebrated");

  await play.tap({ x: 20, y: 20 });
  assertEquals([await play.phase(), await play.commands()], ["ready", ""]);

  await play.swipe("R");
  await play.result();
  await play.press("ArrowDown");
  assertEquals([await play.phase(), await play.commands()], ["ready", ""]);
});

browserTest("a finger that was down before the result does not play again", async (fixture) => {
  const play = await Stage.open(fixture, "?mode=classic&seed=1");
  await play.drag("R");
  await play.result();
  const again = await play.placeOf("Play again");
  await play.slide(again);
  await play.lift();
  assertEquals(await play.phase(), "ended");

  // Nor does it steer the next game, if that is started some other way.
  await play.press("Enter");
  await play.drag("R");
  await play.result();
  await play.press("Enter");
  await play.slide({ x: play.middle.x + 50, y: 700 });
  await play.lift();
  assertEquals(await play.phase(), "ready");

  // A finger that lands just after the crash finds the button coming up under it.
  await play.swipe("R");
  await play.runToPhase("ended");
  await play.press("ArrowDown", "Space");
  await play.drag("", { from: again });
  await play.result();
  await play.lift();
  assertEquals(await play.phase(), "ended");
});

browserTest("a full 2 × 2 board is a win, and a new best only once", async (fixture) => {
  const address = "?mode=classic&seed=1&width=2&height=2";
  const play = await Stage.open(fixture, address, { device: desktop(800, 600) });
  const fill = async () => {
    for (let move = 0; await play.phase() !== "ended"; move++) {
      await play.press(ARROWS["RDLU"[move % 4]]);
      await play.moves();
    }
    return play.result();
  };
  assertMatch(await fill(), /filled.*\d+ moves.*Score 3.*New best/);
  assertEquals(await play.page.locator(".confetti").count(), 1);
  await play.press("Space");
  assertMatch(await fill(), /Score 3 Best 3 Play again/);
});

browserTest("30, 60 and 120 frames a second play the same game", async (fixture) => {
  const play = await Stage.open(fixture);
  const games = [];
  for (const rate of [30, 60, 120]) {
    await play.page.evaluate(() => localStorage.clear());
    await play.go("?mode=classic&seed=4&speed=fast");
    for (const key of "RDL") {
      await play.press(ARROWS[key]);
      await play.run(500, 1000 / rate);
    }
    games.push(await play.snapshot());
    await play.result();
  }
  assertEquals([games[0].time, games[0].snakes[0].cells[0]], [1500, [6, 0]]);
  assertEquals(games, [games[0], games[0], games[0]]);
});

browserTest("whatever takes the player away pauses the game, with no catch-up", async (fixture) => {
  const play = await Stage.open(fixture, "?mode=classic&seed=1");
  const { page } = play;
  const fire = (type) => page.evaluate((type) => dispatchEvent(new Event(type)), type);
  const interruptions = {
    "20 s between frames": () => play.run(20_000, 20_000),
    "a hidden tab": () => setVisible(page, false).then(() => setVisible(page, true)),
    "lost focus": () => fire("blur"),
    "leaving the page": () => fire("pagehide"),
    "the Pause button": () => play.tap("Pause"),
  };
  await play.swipe("D");
  for (const [name, interrupt] of Object.entries(interruptions)) {
    await play.moves();
    const before = await play.snapshot();
    await interrupt();
    await play.run(2000);
    assertEquals([await play.phase(), await play.snapshot()], ["paused", before], name);
    await play.press("KeyP");
    assertEquals(await play.text("[role=status] .count"), "3");
    await play.runToPhase("playing");
    assertEquals(await play.snapshot(), before, name);
  }
});

browserTest(
  "ready, paused or away from the game, no frame or timer is waiting",
  async (fixture) => {
    const play = await Stage.open(fixture, "?mode=classic&seed=1");
    const waiting = async () => {
      await play.page.evaluate(() => stage.realFrame());
      await play.run(1000);
      return play.page.evaluate(() => stage.frames.size + stage.timers.size);
    };
    // The look for a service worker is put off for a moment.
    await until(async () => await waiting() === 0);
    await play.swipe("D");
    assertEquals(await waiting(), 1, "playing");
    await play.press("Space");
    assertEquals(await waiting(), 0, "paused");
    await visit(play, "settings");
    assertEquals(await waiting(), 0, "in Settings");
    await visit(play, "home");
    await play.run(30_000);
    assertEquals(await waiting(), 0, "once Home's snake has come to rest");
  },
);

browserTest("an address sets up its game, and a bad one says what is wrong", async (fixture) => {
  const query = "?mode=classic&seed=7&width=9&height=6&speed=fast&twists=wrap,feast";
  const play = await Stage.open(fixture, query);
  assertEquals(await play.setup(), {
    mode: "classic",
    seed: 7,
    width: 9,
    height: 6,
    speed: "fast",
    players: 1,
    twists: ["wrap", "feast"],
  });
  await play.swipe("U");
  await play.moves();
  assertEquals(await play.head(), [5, 0], "with wrap there is no wall to refuse the first swipe");
  for (let move = 0; move < 12; move++) {
    await play.press(ARROWS[forager(await play.snapshot())]);
    await play.moves();
  }
  const { score } = (await play.snapshot()).snakes[0];
  assert(score > 0);
  assertStringIncludes(await play.text(".bar"), `Score ${score}`);

  await play.press("Space");
  await play.tap("Start over");
  await play.go("?mode=classic&width=wide");
  assertMatch(await play.text(".notice"), /^That link cannot be played: width .*"wide"/);
  await startGame(play);
  await play.swipe("D");
  assertEquals([await play.phase(), (await play.setup()).width], ["playing", 12]);
});
