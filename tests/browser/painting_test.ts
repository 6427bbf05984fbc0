import { assert, assertEquals } from "../assert.ts";
import { browserTest, phone, setVisible, snapshot, swipe, waitForPhase } from "./harness/mod.ts";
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

const sharpAndWhole = async (page) => await (await page.waitForFunction(inspect)).jsonValue();

browserTest("repainting only what changed gives the same picture as repainting all", async (t) => {
  const page = await t.open();
  await loadPaintingProbe(page);
  for (
    const [options, ghostly] of [
      [{ mode: "classic", seed: 1, width: 8, height: 8 }],
      [{ mode: "classic", seed: 2, width: 9, height: 9, twists: ["wrap", "feast"] }, true],
      [{ mode: "classic", seed: 3, width: 10, height: 10, twists: ["portals", "walls", "feast"] }],
      [{ mode: "duel", seed: 4, width: 12, height: 12 }],
      [{ mode: "chase", seed: 5 }],
    ]
  ) {
    const job = { options, ghostly, frames: 350 };
    const { stray, score } = await page.evaluate((job) => probe.strayPixels(job), job);
    assertEquals(stray, 0, `${stray} stray values in ${JSON.stringify(options)}`);
    assert(score > 1, `${JSON.stringify(options)} hardly played`);
  }

  for (const length of [4, 400]) {
    const { most, status } = await page.evaluate((n) => probe.cellsRepainted(n), length);
    assertEquals(status, "playing");
    assert(most > 0 && most <= 24, `${most} of 900 cells repainted at length ${length}`);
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
    const upright = await sharpAndWhole(page);

    await page.setViewportSize({ width: 915, height: 412 });
    await page.waitForFunction(() => innerWidth === 915);
    const sideways = await sharpAndWhole(page);
    assert(sideways < upright);

    const cdp = await page.context().newCDPSession(page);
    const zoomed = { width: 900, height: 400, deviceScaleFactor: 3.5, mobile: true };
    await cdp.send("Emulation.setDeviceMetricsOverride", zoomed);
    await page.waitForFunction(() => devicePixelRatio === 3.5);
    assert(await sharpAndWhole(page) > sideways);

    const discard = (announce) =>
      page.evaluate((announce) => {
        const canvas = document.querySelector("canvas");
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

browserTest("Chase's board stays light in the dark theme, under a black tail", async (t) => {
  const page = await t.open("?mode=chase&seed=3", { ...phone(), colorScheme: "dark" });
  await page.evaluate(() => {
    const { game } = document.querySelector("snake-app");
    game.steer(0, "R");
    game.advance(1000);
    document.querySelector("snake-board").wake();
  });
  const colours = await page.waitForFunction(() => {
    const canvas = document.querySelector("canvas");
    const { snakes: [{ cells }], monster } = document.querySelector("snake-app").game.snapshot();
    const unit = canvas.width / 25;
    const at = ([row, column], inset = 0.5) =>
      [
        ...canvas.getContext("2d").getImageData((column + inset) * unit, (row + 0.5) * unit, 1, 1)
          .data,
      ]
        .slice(0, 3);
    const seen = {
      head: at(cells[0]),
      tail: at(cells[2]),
      border: at(cells[2], 0.06),
      monster: at(monster),
      board: at([24, 0], 0.05),
    };
    return seen.tail[0] < 100 && seen;
  }).then((handle) => handle.jsonValue());
  assertEquals(colours, {
    head: [0xe5, 0x23, 0x1b],
    tail: [0, 0, 0],
    border: [0x2f, 0x6b, 0xff],
    monster: [0x8a, 0x1f, 0xd1],
    board: [0xd9, 0xd8, 0xcf],
  });
});
