// The keyboard, forced colours and reduced motion. walk_test.ts runs axe on every screen.
import { assert, assertEquals, assertMatch } from "../assert.ts";
import { golden, holding, PLAYED } from "./harness/keeping.ts";
import { browserTest, desktop } from "./harness/mod.ts";
import { Stage } from "./harness/stage.ts";

/** Runs in the page: the control that has the focus, and whether a ring shows it. */
function focused() {
  const element = document.activeElement;
  const { outlineStyle, outlineWidth } = getComputedStyle(element);
  const words = element.ariaLabel ?? element.labels?.[0]?.innerText ?? element.innerText;
  return {
    name: element === document.body ? "" : words.replace(/\s+/g, " ").trim(),
    isRinged: outlineStyle !== "none" && parseFloat(outlineWidth) >= 2,
  };
}

browserTest("everything works by keyboard, and the focus shows and comes back", async (fixture) => {
  const device = { ...desktop(800, 600), forcedColors: "active" };
  const play = await Stage.open(fixture, "", { device, mocks: [holding(PLAYED)] });
  const focus = async () => (await play.settle(), await play.page.evaluate(focused)).name;
  const tabTo = async (pattern) => {
    for (let presses = 0; presses < 60; presses++) {
      await play.press("Tab");
      const { name, isRinged } = await play.page.evaluate(focused);
      assert(isRinged || !name, `${name} shows no focus`);
      if (pattern.test(name)) return;
    }
    throw new Error(`Tab never reaches ${pattern}`);
  };
  const open = async (pattern, screen) => {
    await tabTo(pattern);
    await play.press("Enter");
    assertEquals(await play.screen(), screen);
  };
  const escapeTo = async (screen, control) => {
    await play.press("Escape");
    assertEquals(await play.screen(), screen);
    assertMatch(await focus(), control);
  };

  const viewport = await play.page.locator("meta[name=viewport]").getAttribute("content");
  assert(!/user-scalable|maximum-scale/.test(viewport), "zoom is left alone");
  await play.button("Resume").waitFor();
  assertEquals(await focus(), "Resume");
  await open(/^Menu/, "home");
  await open(/^Replays/, "replays");
  await open(/^45 Chase/, "replay");
  await tabTo(/^Position/);
  await open(/^Share/, "share");
  await play.button("Copy link").waitFor();
  await tabTo(/^Copy link/);
  await escapeTo("replay", /^Share/);
  await escapeTo("replays", /^45 Chase/);
  await escapeTo("home", /^Replays/);

  await open(/^Settings/, "settings");
  await tabTo(/^Off/);
  await play.press("Space", "ArrowRight", "Space");
  await tabTo(/^Import/);
  await escapeTo("home", /^Settings/);
  await open(/^Classic/, "classic");
  await tabTo(/^Wrap/);
  await play.press("Space");
  await open(/^Play/, "play");
  await play.page.locator(".left .pad").waitFor();
  assertMatch(await focus(), /arrow keys/);
  assertEquals((await play.setup()).twists, ["wrap"]);
});

browserTest(
  "the board takes on forced colours, and drops effects for reduced motion",
  async (f) => {
    const play = await Stage.open(f, golden("classic").link, { device: desktop(600, 600) });
    const canvas = play.page.locator(".replay canvas");
    const corner = () =>
      canvas.evaluate((canvas) => [
        ...canvas.getContext("2d").getImageData(canvas.width - 3, canvas.height - 3, 1, 1).data,
      ]);
    const emulate = async (media) => {
      await play.page.emulateMedia(media);
      await play.page.evaluate(async () => await stage.realFrame() && stage.realFrame());
      await play.run(0);
    };
    await canvas.waitFor();
    await emulate({ forcedColors: "active", colorScheme: "light" });
    assertEquals(await corner(), [255, 255, 255, 255]);
    await emulate({ colorScheme: "dark" });
    assertEquals(await corner(), [0, 0, 0, 255]);

    const crashIsAnimated = async () => {
      for (const key of ["Home", "End"]) {
        await play.page.getByRole("slider").press(key);
        await play.run(0);
      }
      return play.page.evaluate(async () => (await stage.run(200), stage.frames.size > 0));
    };
    assert(await crashIsAnimated());
    await emulate({ reducedMotion: "reduce" });
    assert(!await crashIsAnimated());
  },
);
