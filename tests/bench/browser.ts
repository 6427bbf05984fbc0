// The app in headless Chromium, emulating a 390 × 844 phone.
import { chromium } from "playwright-core";
import { encodeRecord } from "../../core/game/record_text.ts";
import { makeLink } from "../../web/data/share/link.ts";
import { waitForPhase, waitUntilStored } from "../browser/harness/app.ts";
import { findOrInstallChromium, QUIET_FLAGS } from "../browser/harness/chromium.ts";
import { builtFiles, handlerFor, Site } from "../browser/harness/site.ts";
import { loadPaintingProbe } from "../browser/probes/load.ts";
import { countActivity, playFor, timeResume, timeScrub } from "./in_page.ts";
import { classicFor, HOUR, hourOfDuel } from "./long_games.ts";
import { median, type Row } from "./row.ts";

const PHONE = {
  viewport: { width: 390, height: 844 },
  isMobile: true,
  hasTouch: true,
};

const PLAYED = [["?mode=classic", "Classic"], [
  "?mode=duel&rival=hard",
  "Duel with the hard rival",
]];

export default async function (): Promise<Row[]> {
  const site = new Site(handlerFor(await builtFiles()));
  const executablePath = await findOrInstallChromium();
  await using browser = await chromium.launch({
    executablePath,
    args: [...QUIET_FLAGS, "--disable-gpu"],
  });

  /** Runs `measure` on a fresh profile, with the CPU slowed `slowdown` times from the start. */
  async function on(address, slowdown, measure, prepare?, deviceScaleFactor = 3) {
    await using page = await browser.newPage({ ...PHONE, deviceScaleFactor });
    // The app is already installed, and the browser has finished starting up.
    await page.goto(site.url);
    await waitUntilStored(page);
    await page.goto("about:blank");
    await page.waitForTimeout(1500);
    await prepare?.(page);
    const cdp = await page.context().newCDPSession(page);
    await cdp.send("Emulation.setCPUThrottlingRate", { rate: slowdown });
    await page.goto(new URL(address, site.url).href);
    await page.locator("snake-app[phase]").waitFor();
    return await measure(page);
  }

  const rows = [
    await on("?mode=classic", 1, painting),
    await on("?mode=duel&rival=hard", 1, idleness, (page) => page.addInitScript(countActivity)),
  ];
  // With no GPU the main thread copies the whole canvas on every frame, so pixels matter.
  for (const ratio of [2, 3]) {
    for (const [address, name] of PLAYED) {
      const measure = (page) => smoothness(page, `${name} at pixel ratio ${ratio}`);
      rows.push(await on(address, 4, measure, undefined, ratio));
    }
  }

  async function resume(record) {
    const data = { context: { id: "long" }, record: encodeRecord(record), savedAt: 1 };
    const store = (page) => page.addInitScript(timeResume, JSON.stringify({ version: 1, data }));
    const runs = [];
    for (let run = 0; run < 5; run++) {
      runs.push(await on("", 4, (page) => page.evaluate(() => globalThis.resumed), store));
    }
    return runs;
  }

  const brief = await resume(classicFor(1000));
  for (const [name, record] of [["Classic", classicFor(HOUR)], ["Duel", hourOfDuel()]]) {
    const runs = await resume(record);
    const scrubs = await on(await makeLink(record, site.url), 4, async (page) => {
      await page.getByRole("slider").waitFor();
      return await page.evaluate(timeScrub);
    });
    const size = `an hour of ${name} (${record.instants} instants), CPU slowed 4×`;
    const baseline = `, against ${median(brief)} ms for a game of one second`;
    rows.push(
      quickness(`Resuming ${size}`, runs, baseline),
      quickness(`Scrubbing ${size}`, scrubs),
    );
  }
  await site.stop();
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

async function smoothness(page, name: string): Promise<Row> {
  const still = await page.evaluate(playFor, { ms: 5000, plays: false });
  const { onTime, due, inPlay, between, games } = await page.evaluate(playFor, {
    ms: 60_000,
    plays: true,
  });
  const percent = (share) => `${(share * 100).toFixed(2)}%`;
  const task = (ms) => ms ? `${ms} ms` : "under 50 ms";
  return {
    what: `60 s of ${name}, CPU slowed 4×`,
    measured: `${percent(onTime)} of ${due} frames on time in ${games} game(s), ` +
      `against ${percent(still.onTime)} with nothing moving; ` +
      `longest task in play ${task(inPlay)}, between games ${task(between)}`,
    target: "99% on time, and no task over 50 ms in play",
    met: onTime >= 0.99 && inPlay === 0,
  };
}

async function idleness(page): Promise<Row> {
  const overTwoSeconds = async () => {
    await page.waitForTimeout(1000);
    const before = await page.evaluate(() => globalThis.activity);
    await page.waitForTimeout(2000);
    return await page.evaluate(() => globalThis.activity) - before;
  };
  await page.keyboard.press("w");
  await waitForPhase(page, "playing");
  await page.keyboard.press("p");
  await waitForPhase(page, "paused");
  const paused = await overTwoSeconds();
  await page.getByRole("button", { name: "Options" }).click();
  const inMenu = await overTwoSeconds();
  await page.getByRole("button", { name: "Back" }).click();
  await page.getByRole("button", { name: "Resume" }).click();
  const running = await overTwoSeconds();
  return {
    what: "Frames and timers in two seconds",
    measured: `${paused} paused and ${inMenu} on a sheet, against ${running} while running`,
    target: "none",
    met: paused + inMenu === 0 && running > 0,
  };
}

function quickness(what: string, times: number[], baseline = ""): Row {
  return {
    what,
    measured: `median ${median(times)} ms (slowest ${Math.max(...times).toFixed(0)})${baseline}`,
    target: "under 200 ms",
    met: median(times) < 200,
  };
}
