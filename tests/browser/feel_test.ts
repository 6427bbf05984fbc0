import { assert, assertEquals, assertMatch } from "../assert.ts";
import { gamepadsOf, mockGamepads } from "./harness/gamepads.ts";
import { browserTest, desktop, setVisible, until } from "./harness/mod.ts";
import { mockWakeLock } from "./harness/phone_features.ts";
import { choose, startGame, visit } from "./harness/places.ts";
import { Stage } from "./harness/stage.ts";

/** Counts notes and buzzes, and keeps the app's audio context within reach. */
function listenIn() {
  globalThis.heard = { notes: 0, buzzes: 0 };
  navigator.vibrate = () => heard.buzzes++;
  const { start } = OscillatorNode.prototype;
  OscillatorNode.prototype.start = function (when) {
    heard.notes++;
    start.call(this, when);
  };
  globalThis.AudioContext = class extends AudioContext {
    constructor() {
      if (globalThis.hasNoSpeaker) throw new DOMException("No device", "NotSupportedError");
      super();
      globalThis.audio = this;
    }
    resume() {
      if (globalThis.event?.type === "click") globalThis.awaitsTap = false;
      return globalThis.awaitsTap ? Promise.reject(new Error("Refused")) : super.resume();
    }
  };
}

/** Plays a short game into a wall, and checks whether it makes any sound and any vibration. */
async function assertCrash(play, expected) {
  await play.page.evaluate(() => heard = { notes: 0, buzzes: 0 });
  await play.swipe("R");
  await play.result();
  // A cue may have to wake the device first.
  await until(async () => {
    const { notes, buzzes } = await play.page.evaluate(() => heard);
    return String([notes > 0, buzzes > 0]) === String(expected);
  });
}

const tapToPlayAgain = (play) => play.tap({ x: 20, y: 20 });

browserTest("sound returns at the next tap, and it and vibration each have a switch", async (f) => {
  const play = await Stage.open(f, "?mode=classic&width=3&height=3", { mocks: [listenIn] });
  const { page } = play;
  await page.evaluate(() => globalThis.hasNoSpeaker = true);
  await assertCrash(play, [false, true]);
  await page.evaluate(() => globalThis.hasNoSpeaker = false);
  await tapToPlayAgain(play);
  await assertCrash(play, [true, true]);

  // As on iOS after another app has been in front, where a swipe does not bring sound back.
  await tapToPlayAgain(play);
  await page.evaluate(() => (globalThis.awaitsTap = true, audio.suspend()));
  await assertCrash(play, [false, true]);
  await tapToPlayAgain(play);

  const flip = async (...names) => {
    await visit(play, "settings");
    for (const name of names) await page.getByRole("switch", { name }).tap();
    await startGame(play);
  };
  await flip("Vibration");
  await assertCrash(play, [true, false]);
  await tapToPlayAgain(play);
  await flip("Vibration", "Sound");
  await assertCrash(play, [false, true]);
});

browserTest("the pad steers, and the screen stays awake only during play", async (fixture) => {
  const options = { mocks: [mockWakeLock], settings: { pad: "left" } };
  const play = await Stage.open(fixture, "?mode=classic&seed=1", options);
  const { page } = play;
  const locks = () => page.evaluate(() => globalThis.locks.size);
  assertEquals(await locks(), 0);

  // It acts as the finger lands, once, and a slip of the finger on it is no swipe.
  await play.drag("R", { from: await play.placeOf("Down"), leg: 24 });
  assertEquals([await play.commands(), await locks()], ["D", 1]);
  await play.lift();
  await play.moves(2);
  await play.dab(await play.placeOf("Right"));
  await play.moves(2);
  await play.button("Up").press("Enter");
  await play.moves();
  assertEquals([await play.commands(), await play.head()], ["DRU", [1, 2]]);

  await setVisible(page, false);
  assertEquals(await locks(), 0);
  await setVisible(page, true);
  await play.tap("Resume");
  assertEquals(await locks(), 1);
  await play.result();
  assertEquals(await locks(), 0);

  await page.evaluate(() => globalThis.isLowOnBattery = true);
  await tapToPlayAgain(play);
  await play.swipe("D");
  assertEquals([await play.phase(), await locks()], ["playing", 0]);

  await play.moves();
  for (const [hand, isLeft] of [["Right hand", false], ["Left hand", true]]) {
    await visit(play, "settings");
    await page.getByRole("radio", { name: hand }).check();
    await startGame(play);
    await choose(play, "Resume");
    const board = await page.locator("snake-board").boundingBox();
    const pad = await page.locator(".pad").boundingBox();
    assertEquals(pad.x + pad.width / 2 < play.middle.x, isLeft);
    assert(pad.y >= board.y + board.height);
  }
});

browserTest("at rest a gamepad costs no frames, and its buttons are still heard", async (t) => {
  const play = await Stage.open(t, "?mode=duel&seed=1", { mocks: [mockGamepads] });
  await gamepadsOf(play).plug(0);
  await play.run(2000);
  assertEquals(await play.page.evaluate(() => stage.frames.size), 0);
  await play.page.evaluate(() => pads[0].buttons[0].pressed = true);
  await play.page.locator("snake-app[phase=countdown]").waitFor({ state: "attached" });
});

browserTest("each player has a gamepad, and unplugging one pauses", async (fixture) => {
  const options = { device: desktop(800, 600), mocks: [mockGamepads] };
  const play = await Stage.open(fixture, "?mode=duel&seed=1", options);
  const { page } = play;
  const { plug, push, lean } = gamepadsOf(play);
  const both = async () => [await play.commands(0), await play.commands(1)];

  await plug(0);
  await plug(1);
  await push(1, "A");
  await play.runToPhase("playing");
  await push(0, "Right");
  await push(0, "Faster");
  await push(1, "Slower");
  // Drift, a firm push, and then a roll toward the diagonal and back.
  for (const axes of [[0.3, 0], [-0.9, 0.1], [-0.7, 0.75], [-0.9, 0.1], [0, 0]]) {
    await lean(1, ...axes);
  }
  assertEquals(await both(), ["R+", "-L"]);
  await play.moves();

  await plug(1, false);
  assertEquals(await play.phase(), "paused");
  await plug(2);
  await push(2, "Start");
  await play.runToPhase("playing");
  await push(2, "Down");
  assertEquals(await both(), ["R+", "-LD"], "another gamepad takes the free seat");

  assertMatch(await play.result(), /wins/);
  await push(0, "Left");
  assertEquals(await play.phase(), "ended", "the survivor may still be steering");
  await push(0, "Start");
  assertEquals(await play.phase(), "countdown");
  for (const index of [0, 2]) await plug(index, false);
  await play.run(1000);
  assertEquals(await page.evaluate(() => stage.frames.size), 0);
});
