import { assertEquals, assertMatch } from "../assert.ts";
import { browserTest, desktop, phone, toward } from "./harness/mod.ts";
import { choose, pick, visit } from "./harness/places.ts";
import { Stage } from "./harness/stage.ts";

// With seed 1 both snakes head up: from [9, 11] and [6, 7] on a wide board, and from [12, 8] and
// [8, 6] on an upright one.
const DUEL = "?mode=duel&seed=1";

const levels = (play) =>
  play.page.locator(".level").evaluateAll((all) => all.map(({ ariaLabel }) => ariaLabel).sort());
const tally = async (play) =>
  (await play.page.locator(".tally").evaluateAll((all) => all.map(({ ariaLabel }) => ariaLabel)))
    .map((label) => label.match(/\d of \d/)).sort().join(", ");
const both = async (play) => [await play.commands(0), await play.commands(1)];

browserTest("two players share a keyboard for a few rounds of Duel", async (fixture) => {
  const play = await Stage.open(fixture, DUEL, { device: desktop(1000, 600) });
  const { page } = play;
  const keys = await page.locator("kbd:visible").allInnerTexts();
  assertEquals(keys.join(""), "↑→↓←./WDSAQE", "each stands on the side of its snake");

  await play.press("Space");
  for (const count of "321") {
    assertEquals([await play.text("[role=status] .count"), (await play.snapshot()).time], [
      count,
      0,
    ]);
    assertEquals(await page.locator(".tag").allInnerTexts(), ["P1", "P2"]);
    await play.run(700);
  }
  assertEquals([await play.phase(), await page.locator(".count, .tag").count()], ["playing", 0]);

  for (const key of ["KeyD", "ArrowLeft"]) await page.keyboard.down(key);
  await play.moves();
  for (const key of ["KeyD", "ArrowLeft"]) await page.keyboard.up(key);
  assertEquals([await play.head(0), await play.head(1)], [[9, 12], [6, 6]]);

  await play.press("KeyQ", "Slash", "Slash", "Slash");
  assertEquals(await levels(play), ["Player 1: speed 2 of 5", "Player 2: speed 5 of 5"]);
  await play.press("KeyE", "Period");
  assertEquals(await both(play), ["R-+", "L++-"]);

  // A click leaves no focus behind, for Space to press the button again.
  await play.button("Player 1: faster").click();
  await play.press("Space");
  assertEquals([await play.phase(), await play.commands(0)], ["paused", "R-++"]);
  await play.press("Space");

  // The survivor goes on steering for a while, which must not dismiss the result.
  await play.runToPhase("ended");
  for (const key of ["KeyW", "KeyD", "KeyS", "KeyA", "KeyE", "ArrowDown", "ArrowUp", "Slash"]) {
    await play.run(400);
    await play.press(key);
  }
  const ate = (await play.snapshot()).snakes.map(({ score }) => score);
  assertMatch(await play.result(), /^Player 1 wins.*Player 2 hit the wall/);
  assertEquals(await play.text(".standings"), `Player 1 Ate ${ate[0]} Player 2 Ate ${ate[1]}`);
  assertEquals(await tally(play), "0 of 3, 1 of 3");

  const speeds = ["Player 1: speed 4 of 5", "Player 2: speed 4 of 5"];
  await choose(play, /next round/i);
  assertEquals([await play.phase(), await tally(play)], ["countdown", "0 of 3, 1 of 3"]);
  assertEquals(await levels(play), speeds);
  await play.runToPhase("playing");
  await play.result();
  const standing = await tally(play);
  await play.reload();
  assertEquals([await play.phase(), await tally(play), await levels(play)], [
    "ready",
    standing,
    speeds,
  ]);
});

browserTest("new options between rounds keep the tally, unless the players change", async (f) => {
  const play = await Stage.open(f, DUEL, { settings: { duel: "friend" } });
  await play.press("Enter");
  await play.result();
  await choose(play, "Options");
  await pick(play, "Against", "Easy");
  assertMatch(await play.text(".about"), /new match/);
  await pick(play, "Against", "Friend");
  await pick(play, "Speed", "Slow");
  assertMatch(await play.text(".about"), /match goes on/);
  await choose(play, "Play");
  assertEquals([await play.phase(), await tally(play)], ["ready", "0 of 3, 1 of 3"]);
});

browserTest("a survivor who goes on tapping the pad or + does not skip the result", async (f) => {
  const play = await Stage.open(f, `${DUEL}&rival=easy`, { settings: { pad: "right" } });
  await play.press("Enter");
  await play.runToPhase("ended");
  for (const point of [await play.placeOf("Left"), await play.placeOf("You: faster")]) {
    for (let tap = 0; tap < 3; tap++) {
      await play.tap(point);
      await play.run(500);
    }
  }
  assertEquals(await play.phase(), "ended");
  assertMatch(await play.result(), /next round/i);
});

browserTest("a match of one round ends in a rematch, and its replay says who won", async (f) => {
  const play = await Stage.open(f, "", { settings: { duel: "friend" } });
  await visit(play, "duel");
  await pick(play, /rounds/i, /one/i);
  await choose(play, "Play");
  await play.dab(play.middle);
  const [, winner] = (await play.result()).match(/^(Player \d)/);
  await play.swipe("L", { from: { x: 200, y: 200 } });
  assertEquals(await play.phase(), "ended", "a swipe is only more steering");

  await choose(play, /replay/i);
  assertMatch(await play.text(".verdict"), RegExp(`^${winner} (wins|ate more)`));
  await choose(play, "Close", /rematch/i);
  assertEquals([await play.phase(), await tally(play)], ["countdown", "0 of 1, 0 of 1"]);
});

browserTest(
  "two fingers steer a Duel at once, offline, each from its own half",
  async (fixture) => {
    const play = await Stage.openOffline(fixture, DUEL);
    const [near, far] = [{ x: 200, y: 480 }, { x: 200, y: 300 }];
    const farText = play.page.locator(".bar.far");
    assertEquals(await farText.evaluate((bar) => getComputedStyle(bar).rotate), "180deg");

    await play.swipe("U", { from: far });
    await play.runToPhase("playing");
    await play.touch(async (screen) => {
      await screen.down(near, 0);
      await screen.down(far, 1);
      await screen.moveTogether({ 0: toward(near, "R", 60), 1: toward(far, "L", 60) });
    });
    await play.moves();
    assertEquals([await play.head(0), await play.head(1)], [[12, 9], [8, 5]]);

    // The near finger strays far into the other half, and turns there.
    await play.slide({ x: 260, y: 200 }, 0);
    await play.slide({ x: 180, y: 200 }, 0);
    assertEquals(await both(play), ["RUL", "L"]);
    await play.lift(0);

    for (const name of ["Player 1: faster", "Player 2: slower", "Player 2: slower"]) {
      await play.dab(await play.placeOf(name), 0);
    }
    await play.lift(1);
    await play.tap("Player 1: faster");
    assertEquals(await both(play), ["RUL++", "L--"]);
    assertEquals(await levels(play), ["Player 1: speed 5 of 5", "Player 2: speed 1 of 5"]);

    await play.drag("", { from: far, finger: 1 });
    await play.dab(await play.placeOf("Pause"), 0);
    await play.lift(1);
    assertEquals(await play.phase(), "paused");
    await play.tap("Resume");
    assertMatch(await play.result(), /Player 2 wins.*Player 1 hit the wall/);
  },
);

browserTest("sideways, the halves are left and right; alone, all steers", async (fixture) => {
  const play = await Stage.open(fixture, DUEL, { device: phone(844, 390, 1) });
  const [left, right] = [{ x: 380, y: 300 }, { x: 470, y: 100 }];
  const { width, height } = await play.snapshot();
  assertEquals([width, height], [24, 18]);
  // Player 1's snake begins further right, so that is their half.
  const places = [await play.placeOf("Player 1: faster"), await play.placeOf("Player 2: faster")];
  assertEquals(places.map(({ x }) => x < 422), [false, true]);
  await play.swipe("U", { from: left });
  await play.runToPhase("playing");
  await play.swipe("RD", { from: left, leg: 80 });
  await play.swipe("L", { from: right });
  assertEquals(await both(play), ["L", "RD"]);

  await play.go(`${DUEL}&players=1`);
  const { snakes: [{ heading }, other] } = await play.snapshot();
  assertEquals([heading, other], ["U", undefined]);
  await play.press("Enter");
  await play.runToPhase("playing");
  await play.swipe("L", { from: left });
  await play.swipe("D", { from: right });
  await play.moves(2);
  await play.press("ArrowRight", "KeyW", "Slash", "KeyE");
  assertEquals(await play.commands(), "LDRU++");
  assertMatch(await play.result(), /You hit the wall.*Score \d /);
});
