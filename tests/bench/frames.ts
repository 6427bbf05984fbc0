// How smooth play is, and how soon it answers a finger, with the CPU slowed 4×.
import { type Point, Touchscreen, toward } from "../browser/harness/touch.ts";
import { paintOneSquare, playFor, watchTurns } from "./in_page.ts";
import { BUSIEST, startPhone } from "./phone.ts";
import type { Row } from "./row.ts";

const RUNS = 5;
const PLAY_MS = 10_000;
const SWIPES = 120;
/** A player looks at the board before the first move. */
const GLANCE_MS = 1500;

const percent = (share) => `${(share * 100).toFixed(1)}%`;

export default async function (): Promise<Row[]> {
  await using phone = await startPhone();
  const rows: Row[] = [];
  for (
    const [name, address] of [["Classic", "?mode=classic"], ["Four snakes, three twists", BUSIEST]]
  ) {
    const [runs, floors] = [[], []];
    for (let run = 0; run < RUNS; run++) {
      runs.push(await phone.on(address, 4, play));
      floors.push(await phone.on(address, 4, playUnpainted));
    }
    const shares = (runs) => runs.map(({ onTime }) => percent(onTime)).join(", ");
    const tasks = (runs) => runs.map(({ longest }) => longest || "under 50").join(", ");
    rows.push({
      what: `${name}: frames on time, in ${RUNS} runs of ${PLAY_MS / 1000} s`,
      measured: `${shares(runs)}, against ${shares(floors)} painting one square`,
      target: "99% in each",
      met: runs.every(({ onTime }) => onTime >= 0.99),
    }, {
      what: `${name}: the longest task, from the first input to the result`,
      measured: `${tasks(runs)} ms, against ${tasks(floors)} painting one square`,
      target: "under 50 ms",
      met: runs.every(({ longest }) => longest === 0),
    });
  }
  return [...rows, await phone.on("?mode=classic&twists=wrap,peaceful", 4, swiping)];
}

async function play(page) {
  await page.waitForTimeout(GLANCE_MS);
  const playing = page.evaluate(playFor, PLAY_MS);
  // Only real input lets a page open the audio device.
  await page.keyboard.press("s");
  return await playing;
}

/** What the machine allows at best: the browser still has the whole canvas to hand on. */
async function playUnpainted(page) {
  await page.evaluate(paintOneSquare);
  return await play(page);
}

async function swiping(page): Promise<Row> {
  await page.waitForTimeout(GLANCE_MS);
  await page.evaluate(watchTurns);
  const screen = await Touchscreen.of(page);
  const from: Point = { x: 195, y: 420 };
  for (let swipe = 0; swipe < SWIPES; swipe++) {
    await screen.down(from);
    await screen.move(toward(from, swipe % 2 ? "R" : "D", 60));
    await screen.up();
    await page.waitForTimeout(130 + swipe % 17);
  }
  const waits = await page.evaluate(() => globalThis.framesWaited);
  const atOnce = waits.filter((frames) => frames <= 1).length;
  return {
    what: "From the page hearing a touch to the first frame that is painted with its turn",
    measured: `one frame for ${atOnce} of ${waits.length} turns, and ${Math.max(...waits)} at most`,
    target: "one frame, 99 times in 100",
    met: waits.length >= 100 && atOnce >= 0.99 * waits.length,
  };
}
