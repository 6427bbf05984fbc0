// While only a board moves, the browser should have nothing of the page to paint.
import { assert } from "../assert.ts";
import { browserTest } from "./harness/mod.ts";
import { Stage } from "./harness/stage.ts";

const FRAMES = 12;

/** Plays short frames, and counts those on which the board was painted, and the page. */
async function paintings({ page }: Stage) {
  const browser = page.context().browser()!;
  await browser.startTracing(page, { categories: ["devtools.timeline"] });
  const board = await page.evaluate(async (frames) => {
    const pen = document.querySelector(":is(.field, snake-demo) canvas").getContext("2d");
    const painted = new Set();
    for (const animation of document.getAnimations()) animation.cancel();
    for (let frame = 0; frame < frames; frame++) {
      pen.fillRect = (...box) => {
        painted.add(frame);
        CanvasRenderingContext2D.prototype.fillRect.apply(pen, box);
      };
      await stage.frame(4);
      await stage.realFrame();
    }
    return painted.size;
  }, FRAMES);
  const { traceEvents } = JSON.parse(String(await browser.stopTracing()));
  const isOfPage = ({ name, args }) => name === "Paint" && args.data.nodeName === "#document";
  return { board, page: traceEvents.filter(isOfPage).length };
}

browserTest("a moving board does not make the page round it repaint", async (fixture) => {
  const addresses = ["", "?mode=classic", "?twists=wrap", "?players=4&rival=easy", "?mode=chase"];
  const play = await Stage.open(fixture, "", { settings: { original: true } });
  for (const address of addresses) {
    await play.go(address);
    if (address) {
      await play.press("ArrowDown");
      await play.runToPhase("playing");
    }
    await play.run(100);
    await play.setSeen(true);
    const { board, page } = await paintings(play);
    // Showing the page takes a frame or two, and so may a score or a clock.
    assert(board === FRAMES && page < FRAMES / 2, `"${address}": board ${board}, page ${page}`);
  }
});
