import { levelOptions } from "../../core/game/level_options.ts";
import { parseLevel } from "../../core/levels/mod.ts";
import { FOODS, GARDENS, SNAKES } from "../../web/paint/looks/catalog.ts";
import { assert, assertEquals } from "../assert.ts";
import { until } from "./harness/app.ts";
import { browserTest, phone, setVisible, snapshot, swipe, waitForPhase } from "./harness/mod.ts";
import { visit } from "./harness/places.ts";
import { Stage } from "./harness/stage.ts";
import { loadPaintingProbe } from "./probes/load.ts";

/** Runs in the page: the canvas's sizes, and how much of it is blank, snake and food. */
function inspect() {
  const canvas = document.querySelector(".field canvas");
  const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
  const found = { blank: 0, snake: 0, food: 0 };
  for (let i = 0; i < data.length; i += 4) {
    if (data[i] + data[i + 1] + data[i + 2] === 0) found.blank++;
    else if (data[i + 2] > 200 && data[i] < 110) found.snake++;
    else if (data[i] > 200 && data[i + 1] < 110) found.food++;
  }
  const { width, height } = canvas.getBoundingClientRect();
  const blur = Math.max(
    Math.abs(width * devicePixelRatio - canvas.width),
    Math.abs(height * devicePixelRatio - canvas.height),
  );
  return blur <= 1 && found.blank === 0 && found.snake > 100 && found.food > 100 && canvas.width;
}

/** A page for the probes, on which nothing else competes for the processor. */
const AT_REST = "?mode=classic&seed=1";

const classic = (seed, side, ...twists) => ({
  mode: "classic",
  seed,
  width: side,
  height: side,
  twists,
});

const PLANTED = Object.keys(GARDENS).filter((id) => GARDENS[id].light.plants.length > 0);

const sharpAndWhole = async (page) => await (await page.waitForFunction(inspect)).jsonValue();

browserTest("repainting only what changed gives the same picture as repainting all", async (t) => {
  const page = await t.open(AT_REST);
  await loadPaintingProbe(page);
  const duel = (seed, players) => ({ mode: "duel", seed, players, width: 12, height: 12 });
  const food = [[1, 5], [2, 5], [6, 6], [7, 0]].map((cell, n) => ({ cell, value: n + 2 }));
  const snakes = [{ cells: [[1, 3], [2, 3], [3, 3], [4, 3], [5, 3], [6, 3], [7, 3]] }];
  const chase = {
    mode: "chase",
    seed: 5,
    width: 9,
    height: 8,
    layout: { snakes, food, monster: [7, 2] },
  };
  const tiny = { mode: "classic", seed: 1, width: 2, height: 2 };
  const level = (text) => levelOptions(parseLevel(text.replaceAll(" / ", "\n")));
  const jobs = [
    { options: level("goal: burrow 2 / o@.*.. / ...... / .U..*. / ...... / m....M") },
    { options: level("goal: fill / o@.*. / .::;. / .:#:. / ....."), turned: true, frames: 60 },
    { options: classic(1, 8, "feast"), shrinks: true },
    { options: tiny },
    { options: classic(2, 9, "wrap", "feast"), guided: true, taste: { forced: true } },
    { options: { ...classic(3, 10, "portals", "walls", "feast"), height: 8 }, turned: true },
    { options: classic(4, 8, "bonus", "flip", "feast"), choice: { garden: "lcd" } },
    { options: classic(5, 8, "bonus", "flip", "feast"), taste: { calm: true } },
    { options: classic(6, 10, "arrows", "ice", "closing", "mines", "peaceful"), turned: true },
    { options: classic(7, 9, "gates", "patrol", "peaceful") },
    { options: classic(8, 9, "mirror", "feast"), guided: true },
    { options: duel(4, 4) },
    { options: classic(9, 8, "patrol", "portals", "flying"), cellPixels: 33.4, frames: 60 },
    { options: classic(6, 8, "flying", "keys", "poison"), turned: true },
    { options: classic(7, 8, "order", "shed", "night", "powers") },
    { options: classic(8, 8, "crates", "powers"), frames: 100 },
    { options: chase, turned: true },
    { options: chase, cellPixels: 40.3, frames: 80 },
    { options: chase, choice: { original: true } },
    ...Object.keys(SNAKES).map((snake, n) => ({
      options: classic(n, 6, "feast"),
      choice: { snake, food: Object.keys(FOODS)[n % 6], garden: Object.keys(GARDENS)[n % 6] },
      taste: { dark: n >= 6 },
      frames: 34,
    })),
  ];
  const seen = new Set();
  for (const job of jobs) {
    const { stray, events } = await page.evaluate((job) => probe.strayPixels(job), {
      frames: 150,
      ...job,
    });
    assertEquals(stray, 0, `${stray} stray values in ${JSON.stringify(job)}`);
    for (const type of events) seen.add(type);
  }
  for (const type of ["appeared", "ate", "reversed", "crashed", "left", "touched", "ended"]) {
    assert(seen.has(type), `no game had the event ${type}`);
  }

  for (const length of [4, 400]) {
    const { most, status } = await page.evaluate((n) => probe.cellsRepainted(n), length);
    assertEquals(status, "playing");
    assert(most > 0 && most <= 24, `${most} of 900 cells repainted at length ${length}`);
  }
});

browserTest(
  "hedgehogs are stamped at any size, and at four snakes' keep to their cells",
  async (t) => {
    const page = await t.open(AT_REST, phone(390, 844, 3));
    await loadPaintingProbe(page);
    const costsAt = (cellPixels) => page.evaluate((n) => probe.hedgehogCosts(n), cellPixels);
    // The cells of a board for four, on phones 390 and 320 points wide.
    const [usual, enlarged] = [await costsAt(50.5), await costsAt(41)];
    assert(usual.outlines < 0.5 && enlarged.outlines < 0.5, JSON.stringify({ usual, enlarged }));
    assert(usual.cells >= 1 && usual.cells < 2, `${usual.cells} cells for each`);
  },
);

browserTest("a stamp looks as its outlines would, and is never cut short", async (t) => {
  const page = await t.open(AT_REST);
  await loadPaintingProbe(page);
  for (
    const job of [
      { options: classic(1, 9, "patrol", "portals", "flying") },
      { options: classic(2, 8, "crates"), turned: true },
      ...Object.keys(SNAKES).map((snake, n) => ({
        options: classic(n, 6, "wrap"),
        choice: { snake, food: Object.keys(FOODS)[n % 6], garden: PLANTED[n % PLANTED.length] },
      })),
    ]
  ) {
    const { copies, flaws } = await page.evaluate((job) => probe.stampFlaws(job), job);
    // A line that is one pixel wide changes colour when it moves by half of one.
    assert(copies > 40 && flaws < 30, `${copies} copies, ${flaws} flaws: ${JSON.stringify(job)}`);
  }
});

browserTest("a board can be turned, calm, or of two colours only, and comes to rest", async (t) => {
  const page = await t.open(AT_REST);
  await loadPaintingProbe(page);
  assertEquals(await page.evaluate(() => probe.whereShown([2, 4], false)), [2, 4]);
  assertEquals(await page.evaluate(() => probe.whereShown([2, 4], true)), [4, 0]);

  const lively = await page.evaluate(() => probe.restlessMs({}));
  assert(lively > 300 && lively < 5000, `a crash plays for ${lively} ms`);
  assertEquals(await page.evaluate(() => probe.restlessMs({ calm: true })), 0);

  const duel = { mode: "duel", seed: 1, players: 4, width: 12, height: 12, twists: ["portals"] };
  for (const [options, dark] of [[duel, false], [{ mode: "chase", seed: 1 }, true]]) {
    const job = { options, choice: { garden: "lcd" }, taste: { dark } };
    assertEquals(await page.evaluate((job) => probe.coloursOn(job), job), 2);
  }
});

browserTest(
  "the board stays sharp and whole through zoom, rotation and a lost canvas",
  async (t) => {
    const page = await t.open("?mode=classic&seed=3&speed=step", phone(412, 915, 2.625));
    await swipe(page, "D");
    await swipe(page, "R");
    await page.waitForFunction(() => document.querySelector("snake-app").game.instants === 2);
    const before = await snapshot(page);
    await sharpAndWhole(page);

    await page.setViewportSize({ width: 915, height: 412 });
    await page.waitForFunction(() => {
      const { width, height } = document.querySelector(".field canvas");
      return width > height;
    });
    const sideways = await sharpAndWhole(page);

    const cdp = await page.context().newCDPSession(page);
    const zoomed = { width: 900, height: 400, deviceScaleFactor: 3.5, mobile: true };
    await cdp.send("Emulation.setDeviceMetricsOverride", zoomed);
    await page.waitForFunction(() => devicePixelRatio === 3.5);
    assert(await sharpAndWhole(page) > sideways);

    const discard = (announce) =>
      page.evaluate((announce) => {
        const canvas = document.querySelector(".field canvas");
        canvas.getContext("2d").reset();
        if (announce) canvas.dispatchEvent(new Event("contextrestored"));
      }, announce);
    await discard(true);
    await sharpAndWhole(page);

    await setVisible(page, false);
    await waitForPhase(page, "paused");
    await discard(false);
    await setVisible(page, true);
    await sharpAndWhole(page);
    assertEquals(await snapshot(page), before);
  },
);

browserTest("a board keeps its pixels through a result, on a screen fine enough", async (t) => {
  for (const [ratio, keeps] of [[2, true], [1, false]]) {
    const play = await Stage.open(t, "?mode=classic&seed=1", { device: phone(390, 844, ratio) });
    const widths = async () => {
      await play.page.evaluate(async () => (await stage.realFrame(), stage.realFrame()));
      await play.run(0);
      const canvas = play.page.locator(".field canvas");
      return canvas.evaluate(({ width, clientWidth }) => ({ pixels: width, shown: clientWidth }));
    };
    const inPlay = await widths();
    await play.playToTheEnd();
    await play.result();
    const { pixels, shown } = await widths();
    assert(shown < inPlay.shown);
    assert(keeps ? pixels === inPlay.pixels : Math.abs(pixels - shown) <= 1, `${pixels} ${shown}`);
    await play.press("Enter");
    assertEquals(await widths(), inPlay);
  }
});

browserTest("no picture goes blank when its look changes to 1997", async (t) => {
  const play = await Stage.open(t);
  await visit(play, "looks");
  await play.run(100);
  await play.page.getByRole("radio", { name: /1997/ }).check();
  /** How many colours each picture has. */
  const colours = async () => {
    await play.run(100);
    return play.page.locator("snake-preview canvas, .showcase canvas").evaluateAll((all) =>
      all.map((canvas) => {
        const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
        return new Set(new Uint32Array(data.buffer)).size;
      })
    );
  };
  // The moving picture is first, and has the two colours of 1997 once that look has reached it.
  await until(async () => (await colours())[0] <= 2);
  const counts = await colours();
  assert(counts.length > 20 && counts.every((count) => count >= 2), `${counts}`);
});

browserTest("the original Chase is plain squares on a light board, in the dark too", async (t) => {
  const page = await t.open(AT_REST);
  await loadPaintingProbe(page);
  const seen = await page.evaluate(() => probe.originalColours());
  const name = ([red, green, blue]) => [red, green, blue].map((part) => +(part > 127)).join("");
  const [red, black, blue, purple, light] = ["100", "000", "001", "101", "111"];
  assertEquals(seen.map(name), [red, red, black, blue, purple, purple, light]);
});
