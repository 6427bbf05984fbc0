import { assertEquals, assertMatch } from "../assert.ts";
import { browserTest, desktop } from "./harness/mod.ts";
import { Stage } from "./harness/stage.ts";

const device = desktop(800, 600);

browserTest("two fast turns both happen, and of ten only two", async (fixture) => {
  const play = await Stage.open(fixture, "?mode=classic&seed=1", { device });
  assertMatch(await play.text(".hint"), /^Press → or ↓/);
  await play.press("KeyS");
  await play.moves(5);
  await play.press("KeyD");
  await play.moves(5);

  await play.press("ArrowUp", "ArrowLeft");
  await play.moves();
  assertEquals(await play.head(), [4, 5]);
  await play.moves();
  assertEquals(await play.head(), [4, 4]);

  await play.press(..."WDSAWDSAWA".split("").map((letter) => `Key${letter}`));
  await play.moves(4);
  assertEquals([await play.commands(), await play.head()], ["DRULUR", [3, 7]]);
});

browserTest("keys steer by their place, and shortcuts are left alone", async (fixture) => {
  const address = "?mode=classic&seed=1&twists=wrap&speed=step";
  const play = await Stage.open(fixture, address, { device });
  const { page } = play;
  await page.evaluate(() =>
    addEventListener("keydown", (event) => globalThis.wasTaken = event.defaultPrevented)
  );
  const cdp = await page.context().newCDPSession(page);
  /** Sends a key as another keyboard would, and says whether the game took it. */
  const type = async (code, key, more = {}) => {
    await cdp.send("Input.dispatchKeyEvent", { type: "rawKeyDown", code, key, ...more });
    await cdp.send("Input.dispatchKeyEvent", { type: "keyUp", code, key });
    return page.evaluate(() => wasTaken);
  };
  const [ALT, CTRL, META, SHIFT] = [1, 2, 4, 8];

  await type("KeyW", "z"); // French
  await type("KeyD", "в"); // Russian
  await type("KeyS", "S"); // Caps Lock
  await type("KeyA", "A", { modifiers: SHIFT });
  await type("Numpad8", "ArrowUp"); // Num Lock off
  assertEquals(await play.commands(), "URDLU");

  const before = await play.snapshot();
  assertEquals(await type("KeyX", "w"), false, "a letter in another place");
  for (const modifiers of [ALT, CTRL, META]) {
    for (const letter of "DP") {
      assertEquals(await type(`Key${letter}`, letter, { modifiers }), false);
    }
  }
  assertEquals(await type("KeyD", "d", { autoRepeat: true }), true);
  assertEquals([await play.snapshot(), await play.phase()], [before, "playing"]);
});

browserTest("Space, P and Esc pause and resume, and a held key counts once", async (fixture) => {
  const play = await Stage.open(fixture, "?mode=classic&seed=1", { device });
  const { keyboard } = play.page;
  await play.press("ArrowRight");
  for (const key of ["Space", "KeyP", "Escape"]) {
    await play.moves();
    for (let repeat = 0; repeat < 4; repeat++) await keyboard.down(key);
    await keyboard.up(key);
    await play.press("KeyS");
    await play.run(500);
    assertEquals([await play.phase(), await play.commands()], ["paused", "R"], key);
    await play.press(key);
    assertEquals(await play.phase(), "countdown", key);
    await play.runToPhase("playing");
  }
  assertEquals(await play.head(), [0, 3]);

  // A mouse leaves the focus on a button, and the keys must still do the same.
  await play.button("Pause").click();
  await play.button("Resume").click();
  await play.press("ArrowDown");
  await play.runToPhase("playing");
  await play.moves();
  assertEquals(await play.head(), [1, 3], "a turn in the countdown is ready for the first move");
  await play.button("Menu").focus();
  await play.press("Space");
  assertEquals(await play.text("dialog h2"), "Paused");

  await play.press("Space");
  await keyboard.down("ArrowLeft");
  await play.result();
  await keyboard.down("ArrowLeft");
  assertEquals(await play.phase(), "ended", "a key held since the crash does not play again");
});
