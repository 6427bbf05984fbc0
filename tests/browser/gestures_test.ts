import { assertEquals } from "../assert.ts";
import { browserTest, toward } from "./harness/mod.ts";
import { pick, startGame, visit } from "./harness/places.ts";
import { Stage } from "./harness/stage.ts";

/** A board with no walls and one move for each input, so that every swipe shows in the record. */
const OPEN_FIELD = "?mode=classic&seed=1&twists=wrap&speed=step";

browserTest("a swipe fires while it moves, and one drag makes several turns", async (fixture) => {
  const play = await Stage.open(fixture, "?mode=classic&seed=1");
  let point = { x: 100, y: 300 };
  await play.drag("", { from: point });
  await play.slide(point = toward(point, "R", 10));
  assertEquals(await play.phase(), "ready", "a trembling finger is no swipe");
  for (const direction of "RDLDRU") {
    await play.slide(point = toward(point, direction, 40));
    await play.moves(2);
  }
  assertEquals([await play.commands(), await play.head()], ["RDLDRU", [2, 2]]);
  await play.lift();
  assertEquals(await play.commands(), "RDLDRU");

  await play.swipe("RDLU");
  await play.moves(3);
  assertEquals([await play.commands(), await play.head()], ["RDLDRURD", [4, 3]], "two turns wait");
});

browserTest("a wobbly diagonal drag makes one turn", async (fixture) => {
  const play = await Stage.open(fixture, OPEN_FIELD);
  await play.touch(async (screen) => {
    let point = { x: 40, y: 200 };
    await screen.down(point);
    for (let n = 0; n < 16; n++) {
      const [across, down] = n % 2 ? [8, 22] : [22, 8];
      await screen.move(point = { x: point.x + across, y: point.y + down }, 0, 1);
    }
    await screen.up();
  });
  assertEquals([await play.commands(), await play.head()], ["R", [0, 1]]);
});

browserTest("swipes steer from anywhere, and the browser takes none of them", async (fixture) => {
  const play = await Stage.open(fixture, OPEN_FIELD);
  const { page } = play;
  await page.evaluate(() => {
    globalThis.taken = [];
    for (const type of ["pointercancel", "scroll", "popstate", "selectstart"]) {
      addEventListener(type, () => taken.push(type), true);
    }
  });
  // The Pause button is disabled at first, which in some browsers swallows events.
  await play.swipe("L", { from: await play.placeOf("Pause") });
  await play.swipe("D", { from: { x: 60, y: 4 }, leg: 400 });
  await play.swipe("R", { from: { x: 2, y: 400 }, leg: 300 });
  await play.swipe("U", { from: { x: 200, y: 840 }, leg: 400 });
  await play.swipe("L", { from: { x: 388, y: 400 }, leg: 300 });
  await play.swipe("D", { from: await play.placeOf("Menu"), leg: 300 });
  assertEquals([await play.commands(), await play.phase()], ["LDRULD", "playing"]);

  await play.touch(async (screen) => {
    await screen.down({ x: 180, y: 400 }, 0);
    await screen.down({ x: 210, y: 400 }, 1);
    await screen.moveTogether({ 0: { x: 40, y: 400 }, 1: { x: 350, y: 400 } });
    await screen.up(0);
    await screen.up(1);
  });
  for (let tap = 0; tap < 2; tap++) await play.page.touchscreen.tap(200, 400);
  const state = () => [taken, visualViewport.scale, scrollX, scrollY, String(getSelection())];
  assertEquals(await page.evaluate(state), [[], 1, 0, 0, ""]);
});

browserTest("each finger is tracked alone, whatever order they come and go in", async (fixture) => {
  const play = await Stage.open(fixture, OPEN_FIELD);
  const [a, b, c] = [{ x: 60, y: 200 }, { x: 300, y: 600 }, { x: 100, y: 700 }];
  await play.drag("", { from: a, finger: 0 });
  await play.drag("", { from: b, finger: 1 });
  await play.lift(0);
  await play.slide(toward(b, "L", 3), 1);
  await play.drag("", { from: c, finger: 0 });
  assertEquals(await play.commands(), "", "landing and lifting are not swipes");

  await play.slide(toward(b, "D", 50), 1);
  await play.lift(1);
  await play.slide(toward(c, "R", 50), 0);
  assertEquals(await play.commands(), "DR");

  await play.touch((screen) => screen.cancel());
  await play.swipe("U", { from: a, leg: 4 });
  assertEquals(await play.commands(), "DR", "a cancelled finger leaves nothing behind");
  await play.swipe("U", { from: a });
  assertEquals(await play.commands(), "DRU");
});

browserTest("sensitivity sets how far a finger must go", async (fixture) => {
  const play = await Stage.open(fixture, "", { settings: { speed: "step" } });
  const tooShort = { High: 8, Normal: 14, Low: 24 };
  const enough = { High: 14, Normal: 24, Low: 34 };
  for (const [level, direction] of [["High", "R"], ["Normal", "D"], ["Low", "R"]]) {
    await visit(play, "settings");
    await pick(play, /sensitivity/, level);
    await startGame(play, level === "High" ? "classic" : "home");
    if (await play.phase() === "paused") await play.press("KeyP");
    const before = await play.commands();
    await play.swipe(direction, { leg: tooShort[level] });
    assertEquals(await play.commands(), before, level);
    await play.swipe(direction, { leg: enough[level] });
    assertEquals(await play.commands(), before + direction, level);
  }
});

browserTest("a tap counts straight after a quick swipe that began on a button", async (fixture) => {
  const play = await Stage.open(fixture, "?mode=classic&seed=1");
  await play.swipe("D", { from: await play.placeOf("Menu"), leg: 120 });
  assertEquals(await play.phase(), "playing");
  await play.tap("Pause");
  assertEquals(await play.phase(), "paused");
});
