import { assert, assertEquals, assertMatch } from "../assert.ts";
import { choose, eat, finishWith, holding, PLAYED, see, texts } from "./harness/keeping.ts";
import { browserTest, phone } from "./harness/mod.ts";
import { Stage } from "./harness/stage.ts";

const setupOf = ({ page }) => page.evaluate(() => document.querySelector("snake-app").game.setup);
const pick = ({ page }, group, option) =>
  page.getByRole("group", { name: group }).getByLabel(option).check();

function coloursIn(canvas) {
  const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
  return new Set(new Uint32Array(data.buffer)).size;
}

browserTest("a newcomer sees three games with pictures, each two taps away", async (fixture) => {
  const play = await Stage.open(fixture, "", { serviceWorkers: "allow" });
  const { page } = play;
  for (const mode of ["chase", "duel", "classic"]) {
    await play.button("Menu").tap();
    await page.getByRole("button", { name: new RegExp(`^${mode}`, "i") }).tap();
    assertEquals([(await setupOf(play)).mode, await play.phase()], [mode, "ready"]);
  }

  await choose(play, "Menu");
  for (const words of ["Ready offline", "Twists", "To install"]) await see(play, words);
  for (const [width, height] of [[320, 568], [568, 320], [844, 390], [820, 1180]]) {
    await play.resize(width, height);
    for (const line of ["don’t crash", "flee the monster", "Outlast"]) await see(play, line);
    assert(await page.locator(".page").evaluate((box) => box.scrollWidth <= box.clientWidth));
  }
  const pictures = await page.locator(".game canvas").all();
  assertEquals(pictures.length, 3);
  for (const picture of pictures) assert(await picture.evaluate(coloursIn) > 20);

  await page.touchscreen.tap(10, 10);
  await page.getByRole("dialog").waitFor({ state: "detached" });
});

browserTest("settings, totals and a best for each board, speed and blend are kept", async (f) => {
  const asking = () =>
    navigator.storage && (navigator.storage.persist = () => {
      globalThis.asked = true;
      return Promise.resolve(false);
    });
  const play = await Stage.open(f, "", { mocks: [asking] });
  const { page } = play;
  assertMatch(await finishWith(play, 3), /New best/);
  assert(await page.evaluate(() => globalThis.asked), "persistent storage is asked for");

  // Closing the menu is enough: the next game has the new options.
  const changes = [
    () => pick(play, "Speed", "Fast"),
    () => pick(play, "Classic board", "8×14"),
    async () => {
      await page.getByText("Twists").click();
      await page.getByRole("switch", { name: "Rush" }).check();
    },
  ];
  for (const change of changes) {
    await choose(play, "Menu");
    await change();
    await choose(play, "Close");
    assertEquals(await play.text(".best"), "Best 0");
    assertMatch(await finishWith(play, 1), /New best/);
  }
  await choose(play, "Menu", "Settings");
  await pick(play, "Theme", "Dark");
  await page.getByRole("switch", { name: "Sound" }).uncheck();

  await play.go("");
  const { width, speed, twists } = await setupOf(play);
  assertEquals([width, speed, twists, await play.text(".best")], [8, "fast", ["rush"], "Best 1"]);
  assertEquals(await page.locator("html").getAttribute("data-theme"), "dark");
  await choose(play, "Menu", "Settings");
  assertEquals(await page.getByRole("switch", { name: "Sound" }).isChecked(), false);
  await choose(play, "Back", "Scores");
  assertEquals(await texts(play, ".entry > b, .entry > span"), [
    ...["3", "Classic 12×20", "1", "Classic 8×14 · fast · rush"],
    ...["1", "Classic 8×14 · fast", "1", "Classic 12×20 · fast"],
  ]);
  assertMatch(await play.text(".figures"), /^Games 4 Eaten 6 Wins 0 Played 0:\d\d$/);
});

browserTest("unfinished games wait in the menu, and a discard can be undone", async (fixture) => {
  const play = await Stage.open(fixture, "?mode=classic&seed=2", {
    device: phone(320, 568, 1),
    mocks: [holding(PLAYED)],
  });
  await eat(play, 2);
  const position = await play.snapshot();
  await choose(play, "Menu");
  await pick(play, "Speed", "Slow");
  assertEquals(await play.snapshot(), position, "options leave a game under way alone");

  await choose(play, "Discard Classic · 12×20");
  assertEquals((await play.snapshot()).time, 0);
  assertEquals(
    await play.page.locator(":focus").ariaSnapshot(),
    '- button "Bring back Classic · 12×20"',
  );
  await choose(play, /^Bring back/, /^Discard Race/, /^Classic · 12×20/);
  assertEquals([await play.snapshot(), await play.phase()], [position, "paused"]);

  await play.go("");
  await choose(play, "Menu");
  assertEquals((await texts(play, "snake-unfinished li")).length, 1);
});
