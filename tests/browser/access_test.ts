import axe from "axe-core";
import { assert, assertEquals, assertMatch } from "../assert.ts";
import { choose, eat, finishWith, golden, holding, PLAYED } from "./harness/keeping.ts";
import { browserTest, desktop, phone } from "./harness/mod.ts";
import { Stage } from "./harness/stage.ts";

const PAGES = ["Daily", "Replays", "Scores", "Own board", "Settings"];
const SMALL = { ...phone(320, 568, 1), reducedMotion: "reduce" };

/** Runs in the page: whatever axe objects to in either theme, and any target under 44 px. */
async function faults() {
  const root = document.documentElement;
  const found = [];
  // Only colours differ in the second theme.
  for (const [theme, runOnly] of [["light"], ["dark", ["color-contrast"]]]) {
    root.dataset.theme = theme;
    const options = { preload: false, resultTypes: ["violations"], ...runOnly && { runOnly } };
    for (const { id, nodes } of (await axe.run(options)).violations) {
      found.push(...nodes.map(({ html, failureSummary }) => [theme, id, html, failureSummary]));
    }
  }
  root.dataset.theme = "light";
  for (const target of document.querySelectorAll("button, input, textarea, summary, a")) {
    const { width, height } = target.getBoundingClientRect();
    const isSmall = target.checkVisibility() && Math.min(width, height) < 43.99;
    if (isSmall) found.push([width, height, target.outerHTML]);
  }
  if (document.querySelector("dialog:not(:modal)")) found.push("a dialog is not modal");
  if (document.getAnimations().length > 0) found.push("something moves despite reduced motion");
  return found;
}

/** Checks the screen, as soon as it has an element that matches. */
async function audit({ page }, selector) {
  await page.locator(selector).first().waitFor({ state: "attached" });
  if (!await page.evaluate(() => "axe" in globalThis)) await page.evaluate(axe.source);
  const found = await page.evaluate(faults);
  assertEquals(found, [], `${selector}: ${JSON.stringify(found, null, 2)}`);
}

browserTest("every phase of every game passes axe, with targets of 44 px", async (fixture) => {
  const play = await Stage.open(fixture, "", { device: SMALL, settings: { duel: "friend" } });
  const viewport = await play.page.locator("meta[name=viewport]").getAttribute("content");
  assert(!/user-scalable|maximum-scale/.test(viewport), "zoom is left alone");
  for (const [name, mode] of [[/^Classic/, "classic"], [/^Chase/, "chase"], [/^Duel/, "duel"]]) {
    await choose(play, "Menu", name);
    await audit(play, `[phase=ready] .table.${mode}`);
    await play.press("ArrowDown");
    if (mode === "classic") await eat(play, 1);
    await play.runToPhase("playing");
    await audit(play, "[phase=playing]");
    await play.press("p");
    await audit(play, "dialog.card");
    await choose(play, "Resume");
    await audit(play, ".count");
    await play.result();
    await audit(play, "dialog.result");
  }
  await choose(play, "Menu", "Watch");
  await audit(play, ".rates [aria-pressed=true]");
});

browserTest("the empty menu, notices, the pad and step speed pass axe", async (fixture) => {
  const settings = { pad: "left", speed: "step" };
  const play = await Stage.open(fixture, "?mode=snap", { device: SMALL, settings });
  await audit(play, "main:has(.notice):has(.pad):has(.narration)");
  await choose(play, "Menu");
  await play.page.getByText("Twists").click();
  await audit(play, "dialog .notice");
  await choose(play, "Dismiss");
  for (const name of PAGES) {
    await choose(play, name);
    await audit(play, "[aria-label=Back]");
    await choose(play, "Back");
  }
  await choose(play, /^Duel/);
  await audit(play, ".seat:has-text('Rival')");
});

browserTest("the filled menu, replays, sharing and a race pass axe", async (fixture) => {
  const mocks = [holding({ ...PLAYED, "snake:recent:cut": "{" })];
  const play = await Stage.open(fixture, "", { device: SMALL, mocks });
  await choose(play, "Menu");
  await audit(play, "snake-unfinished li");
  for (const name of ["Daily", "Scores"]) {
    await choose(play, name);
    await audit(play, ".entry");
    await choose(play, "Back");
  }
  await choose(play, "Own board", "Play");
  await audit(play, "[aria-invalid=true]");
  await choose(play, "Back", "Settings");
  await audit(play, "text=Set aside");
  await choose(play, "Back", "Replays");
  await audit(play, ".entry em");
  for (const row of [/^45 Chase/, /^7 Duel/]) {
    await choose(play, row);
    await audit(play, ".scrubber");
    await choose(play, "Close");
  }
  await choose(play, /^7 Classic/);
  await audit(play, ".scrubber");
  await choose(play, "Share");
  await audit(play, "snake-share-box");
  await choose(play, "Close", "Race this");
  await audit(play, "text=Race the ghost");
  await finishWith(play, 1);
  await audit(play, "text=The ghost scored");
});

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
  const focus = async () => (await play.page.evaluate(focused)).name;
  const tabTo = async (pattern) => {
    for (let presses = 0; presses < 25; presses++) {
      await play.press("Tab");
      const { name, isRinged } = await play.page.evaluate(focused);
      assert(isRinged || !name, `${name} shows no focus`);
      if (pattern.test(name)) return;
    }
    throw new Error(`Tab never reaches ${pattern}`);
  };
  const open = async (pattern, title) => {
    await tabTo(pattern);
    await play.press("Enter");
    await play.page.getByRole("heading", { name: title }).first().waitFor();
  };
  const escapeTo = async (title) => {
    await play.press("Escape");
    await play.page.getByRole("dialog", { name: title }).waitFor();
  };

  await play.button("Resume").waitFor();
  assertEquals(await focus(), "Resume");
  await open(/^Menu/, "Continue");
  await open(/^Replays/, "Replays");
  await open(/^45 Chase/, "Replay Chase");
  await tabTo(/^Position/);
  await open(/^Share/, "Share");
  await play.button("Copy link").waitFor();
  await tabTo(/^Copy link/);
  await play.press("Escape");
  // The focus comes back before the app has heard that the dialog closed.
  await play.page.locator("dialog").waitFor({ state: "detached" });
  await play.page.locator("button.share:focus").waitFor();
  await escapeTo("Replays");
  assertMatch(await focus(), /^45 Chase/);
  await escapeTo("Snake");
  assertEquals(await focus(), "Replays");

  await open(/^Settings/, "Settings");
  await tabTo(/^Sound/);
  await play.press("Space");
  await tabTo(/^Off/);
  await play.press("ArrowRight");
  await tabTo(/^Import/);
  await escapeTo("Snake");
  await tabTo(/^Twists/);
  await play.press("Enter", "Tab", "Space");
  await tabTo(/^Classic Best|^Classic Eat/);
  await play.press("Enter");
  await play.page.locator(".left .pad").waitFor();
  assertEquals(await focus(), "Steer with the arrow keys");
  assertMatch(await play.text(".caption"), /wrap/);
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
