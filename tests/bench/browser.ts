// Painting, resting, resuming and long lists, on the emulated phone.
import { checkpointOf } from "../../core/game/checkpoint.ts";
import { restore } from "../../core/game/create.ts";
import { encodeRecord } from "../../core/game/record_text.ts";
import { makeLink } from "../../web/data/share/link.ts";
import { waitForPhase } from "../browser/harness/app.ts";
import { mockGamepads } from "../browser/harness/gamepads.ts";
import { Touchscreen } from "../browser/harness/touch.ts";
import { loadPaintingProbe } from "../browser/probes/load.ts";
import { countActivity, timeOpening, timeResume, timeScrub } from "./in_page.ts";
import { classicFor, HOUR, hourOfDuel, manyBests } from "./long_games.ts";
import { startPhone } from "./phone.ts";
import { median, type Row } from "./row.ts";

/** How long a finger stays on a button. */
const PRESS_MS = 90;

export default async function (): Promise<Row[]> {
  await using phone = await startPhone();
  const { on, url } = phone;
  const watchActivity = (page) => page.addInitScript(`(${countActivity})();(${mockGamepads})()`);
  const rows = [
    await on("?mode=classic", 1, painting),
    ...await on("?mode=duel&rival=hard", 1, idleness, watchActivity),
  ];

  async function fiveTimes(measure, prepare): Promise<number[]> {
    const runs = [];
    for (let run = 0; run < 5; run++) runs.push(await on("", 4, measure, prepare));
    return runs;
  }

  function openings(count: number) {
    const bests = manyBests(count);
    const store = (page) => page.evaluate((all) => void Object.assign(localStorage, all), bests);
    return fiveTimes(openReplays, store);
  }
  const few = `, against ${median(await openings(1))} ms with one`;
  rows.push(
    quickness("Opening Replays with 1,000 bests, CPU slowed 4×", await openings(1000), few, 100),
  );

  /** `isOld` leaves out the checkpoint, as release 1.0 and a backup do. */
  function resume(record, isOld = false) {
    const checkpoint = isOld ? undefined : checkpointOf(restore(record));
    const data = { context: { id: "long" }, record: encodeRecord(record), savedAt: 1, checkpoint };
    return fiveTimes((page) => page.evaluate(() => globalThis.resumed), async (page) => {
      const text = JSON.stringify({ version: 1, data });
      await page.evaluate((text) => localStorage.setItem("snake:game:long", text), text);
      await page.addInitScript(timeResume);
    });
  }

  const timesOf = (runs, part = "resuming") => runs.map((run) => run[part]);
  const brief = median(timesOf(await resume(classicFor(1000), true)));
  for (const [name, record] of [["Classic", classicFor(HOUR)], ["Duel", hourOfDuel()]]) {
    const [runs, old] = [await resume(record), await resume(record, true)];
    const scrubs = await on(await makeLink(record, url), 4, async (page) => {
      await page.getByRole("slider").waitFor();
      return await page.evaluate(timeScrub);
    });
    const size = `an hour of ${name} (${record.instants} instants), CPU slowed 4×`;
    const baselines = `, against ${median(timesOf(old))} ms with no checkpoint and ${brief} ms ` +
      `for a game of one second; ${median(timesOf(runs, "loading"))} ms with the page's loading`;
    rows.push(
      quickness(`Resuming ${size}`, timesOf(runs), baselines),
      quickness(`Scrubbing ${size}`, scrubs),
    );
  }
  return rows;
}

async function painting(page): Promise<Row> {
  await loadPaintingProbe(page);
  const [short, long] = await page.evaluate(() => probe.frameTimes([4, 400]));
  return {
    what: "Painting a frame at length 400 against length 4",
    measured: `${(long / short).toFixed(2)}× (${long.toFixed(3)} against ${short.toFixed(3)} ms)`,
    target: "at most 1.5×",
    met: long / short <= 1.5,
  };
}

/** The player has looked at Home for three seconds. */
async function openReplays(page): Promise<number> {
  const box = await page.getByRole("button", { name: "Replays" }).boundingBox();
  await page.evaluate(timeOpening);
  await page.waitForTimeout(3000);
  const screen = await Touchscreen.of(page);
  await screen.down({ x: box.x + box.width / 2, y: box.y + box.height / 2 });
  await page.waitForTimeout(PRESS_MS);
  await screen.up();
  return await page.evaluate(() => globalThis.opened);
}

async function idleness(page): Promise<Row[]> {
  const overTwoSeconds = async () => {
    await page.waitForTimeout(1500);
    await page.evaluate(() => globalThis.activity = { frames: 0, timers: 0 });
    await page.waitForTimeout(2000);
    return await page.evaluate(() => ({ ...activity, audio: globalThis.audio?.state }));
  };
  const told = ({ frames, timers, audio }) => `${frames} frames, ${timers} timers, audio ${audio}`;
  const rests = ({ frames, audio }) => frames === 0 && audio === "suspended";
  await page.waitForTimeout(1000);
  await page.keyboard.press("w");
  await waitForPhase(page, "playing");
  await page.keyboard.press("p");
  await waitForPhase(page, "paused");
  const paused = await overTwoSeconds();
  await page.getByRole("button", { name: "Options" }).click();
  const onSheet = await overTwoSeconds();
  await page.evaluate(() => {
    pads[0] = { index: 0, mapping: "standard", buttons: [], axes: [0, 0] };
    dispatchEvent(new Event("gamepadconnected"));
  });
  const withPad = await overTwoSeconds();
  await page.getByRole("button", { name: "Back" }).click();
  await page.getByRole("button", { name: "Resume" }).click();
  const running = await overTwoSeconds();
  return [{
    what: "Two seconds at rest",
    measured: `paused: ${told(paused)}; on a sheet: ${told(onSheet)}; in play: ${told(running)}`,
    target: "none",
    met: [paused, onSheet].every((each) => rests(each) && each.timers === 0) && !rests(running),
  }, {
    what: "The same with a gamepad",
    measured: told(withPad),
    target: "no frames, and 15 polls a second at most",
    met: rests(withPad) && withPad.timers <= 30,
  }];
}

function quickness(what: string, times: number[], baseline = "", limit = 200): Row {
  return {
    what,
    measured: `median ${median(times)} ms (slowest ${Math.max(...times).toFixed(0)})${baseline}`,
    target: `under ${limit} ms`,
    met: median(times) < limit,
  };
}
