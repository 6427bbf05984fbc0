// Screens are history entries, and every way of moving among them works on every one.
import { assert, assertEquals } from "../assert.ts";
import { manyBests } from "../bench/long_games.ts";
import { gamepadsOf, mockGamepads } from "./harness/gamepads.ts";
import { eat, finishWith, HAS_PLAYED, holding, PLAYED } from "./harness/keeping.ts";
import { browserTest, desktop } from "./harness/mod.ts";
import { choose, startGame, visit, WAYS } from "./harness/places.ts";
import { Stage } from "./harness/stage.ts";

const PAGES = Object.keys(WAYS).filter((name) => name !== "home");
const device = desktop(480, 800);

browserTest("Back, Forward and a reload work on every page, a game unfinished", async (fixture) => {
  const play = await Stage.open(fixture, "", { device, mocks: [holding(PLAYED)] });
  for (const name of PAGES) {
    await visit(play, name);
    await play.reload();
    assertEquals(await play.screen(), name);
    await play.travel(-WAYS[name].length);
    assertEquals(await play.screen(), "home", name);
    await play.travel(WAYS[name].length);
    assertEquals(await play.screen(), name);
  }
});

browserTest("a long list opens on its newest rows, and shows the rest when asked", async (t) => {
  const play = await Stage.open(t, "", { device, mocks: [holding(manyBests(30, 500))] });
  await visit(play, "replays");
  const scores = () => play.page.locator(".entry > b").allInnerTexts();
  assertEquals([(await scores()).length, (await scores())[0]], [25, "30"]);
  await play.button("Show more (5)").press("Enter");
  assertEquals([await play.text(":focus > b"), (await scores()).length], ["5", 30]);
});

browserTest("no way through the history resumes play, or loses the game", async (fixture) => {
  const play = await Stage.open(fixture, "", { device });
  await startGame(play, "classic");
  await eat(play, 1);
  const position = await play.snapshot();
  const assertWaits = async (way) => {
    await play.run(2000);
    assertEquals([await play.phase(), await play.snapshot()], ["paused", position], way);
  };

  await play.travel();
  assertEquals(await play.screen(), "home");
  await play.run(500);
  await play.travel(1);
  await assertWaits("Forward");
  await choose(play, "Resume");
  await play.travel();
  await play.travel(1);
  await assertWaits("out of a countdown and back");
  await choose(play, "Options");
  await play.press("Escape");
  await assertWaits("Esc from the sheet");
  await choose(play, "Options");
  await play.reload();
  await play.travel();
  await assertWaits("Back from a reloaded sheet");
  await play.reload();
  await assertWaits("a reload");
});

browserTest("a result is behind its replay and link, and a reload leads Home", async (fixture) => {
  const play = await Stage.open(fixture, "", { device });
  await startGame(play, "classic");
  const result = await finishWith(play, 1);
  await choose(play, "Replay", "Share");
  for (const [by, screen] of [[-1, "replay"], [1, "share"], [-2, "play"]]) {
    await play.travel(by);
    assertEquals(await play.screen(), screen);
  }
  assertEquals(await play.result(), result);

  await play.travel(2);
  await play.reload();
  assertEquals(await play.screen(), "home");
  await play.travel(1);
  assertEquals(await play.screen(), "home", "Forward has nothing left to show");
});

browserTest("a fragment that is no link leaves a fresh Home as it is", async (fixture) => {
  const play = await Stage.open(fixture, "", { device });
  await play.page.evaluate(() =>
    new Promise((resolve) => (addEventListener("popstate", resolve), location.hash = "#top"))
  );
  assertEquals([await play.screen(), await play.page.evaluate(() => location.href)], [
    "home",
    fixture.site.url,
  ]);
});

/** Runs in the page: the controls that no run of arrows leads to from the one with the focus. */
async function unreachable(byGamepad) {
  const give = async (way) => {
    if (!byGamepad) {
      const init = { key: `Arrow${way}`, code: `Arrow${way}`, bubbles: true, cancelable: true };
      document.activeElement.dispatchEvent(new KeyboardEvent("keydown", init));
      return stage.settle();
    }
    for (const pressed of [true, false]) {
      pads[0].buttons[12 + ["Up", "Down", "Left", "Right"].indexOf(way)].pressed = pressed;
      await pollPads();
    }
  };
  // Moving along a row of choices would choose, and change the screen.
  const refuse = (event) => event.preventDefault();
  addEventListener("click", refuse, true);
  await give("Up");
  const reached = new Set([document.activeElement]);
  for (const control of reached) {
    for (const way of ["Up", "Down", "Left", "Right"]) {
      control.focus();
      await give(way);
      reached.add(document.activeElement);
    }
  }
  removeEventListener("click", refuse, true);
  return [...document.querySelectorAll(":is(button, input, textarea):enabled")]
    .filter((control) => control.checkVisibility({ visibilityProperty: true }))
    .filter((control) => !reached.has(control))
    .map((control) =>
      control.ariaLabel ?? (control.closest("label") ?? control).textContent.trim()
    );
}

browserTest("arrow keys reach every control on every page, and Esc leaves it", async (fixture) => {
  const play = await Stage.open(fixture, "", { device, mocks: [holding(PLAYED)] });
  for (const name of ["home", ...PAGES]) {
    await visit(play, name);
    assertEquals(await play.page.evaluate(unreachable, false), [], name);
    await play.press(...WAYS[name].map(() => "Escape"));
    assertEquals(await play.screen(), "home", name);
  }
});

browserTest("a gamepad alone goes from Home through a game and its replay, and back", async (f) => {
  const play = await Stage.open(f, "", { device, mocks: [mockGamepads, HAS_PLAYED] });
  const { plug, push } = gamepadsOf(play);
  const pushAll = async (...buttons) => {
    for (const button of buttons) await push(0, button);
    return `${await play.screen()} ${await play.phase()}`;
  };
  const assertReachesAll = async (name) =>
    assertEquals(await play.page.evaluate(unreachable, true), [], name);
  const press = async (name) => (await play.button(name).focus(), pushAll("A"));
  await plug(0);
  await assertReachesAll("Home");
  assertEquals(await press("Play"), "play ready");
  assertEquals(await pushAll("B"), "home browsing");
  assertEquals(await pushAll("A", "Down"), "play playing");
  await play.moves();
  assertEquals(await pushAll("B"), "play paused");
  await assertReachesAll("the pause");
  assertEquals(await press("Options"), "classic browsing");
  assertEquals(await pushAll("B", "Start"), "play countdown");

  await play.result();
  await assertReachesAll("the result");
  assertEquals(await press("Replay"), "replay browsing");
  await assertReachesAll("the replay");
  assertEquals(await pushAll("B"), "play ended");
  assertEquals(await pushAll("B"), "home browsing");
  assert(await play.page.locator("main :focus").count() === 1);
});
