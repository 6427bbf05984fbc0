// The first board of a first visit, against release 1.0's, on a slow network and a slow CPU.
import { join } from "node:path";
import { chromium } from "playwright-core";
import { readFolder } from "../../web/build/files.ts";
import { findOrInstallChromium, QUIET_FLAGS } from "../browser/harness/chromium.ts";
import { builtFiles, handlerFor, Site } from "../browser/harness/site.ts";
import { mustRun } from "../support/programs.ts";
import { getRelease } from "./release.ts";
import { median, type Row } from "./row.ts";

const RUNS = 11;
/** Lighthouse's "slow 4G". */
const NETWORK = {
  offline: false,
  latency: 150,
  downloadThroughput: 1_600_000 / 8,
  uploadThroughput: 750_000 / 8,
};

export default async function (): Promise<Row[]> {
  await using release = await getRelease();
  await mustRun(Deno.execPath(), ["task", "build"], { cwd: release.path });
  const builds = [await builtFiles(), await readFolder(join(release.path, "dist"))];
  const sites = builds.map((files) => new Site(handlerFor(files)));
  await using browser = await chromium.launch({
    executablePath: await findOrInstallChromium(),
    args: [...QUIET_FLAGS, "--disable-gpu"],
  });

  const rows: Row[] = [];
  for (
    const [name, address] of [["A link to Classic", "?mode=classic"], ["The bare address", ""]]
  ) {
    const times = sites.map(() => []);
    for (let run = 0; run < RUNS; run++) {
      for (const [index, { url }] of sites.entries()) {
        times[index].push(await timeFirstBoard(browser, url + address));
      }
    }
    const [now, then] = times.map(median);
    rows.push({
      what: `${name}: to the first painted board, on slow 4G with the CPU slowed 4×`,
      measured: `${(now / then).toFixed(2)}× (${now} ms against release 1.0's ${then})`,
      target: "at most 1.25×",
      met: now <= 1.25 * then,
    });
  }
  for (const site of sites) await site.stop();
  return rows;
}

async function timeFirstBoard(browser, url: string): Promise<number> {
  await using page = await browser.newPage({
    viewport: { width: 390, height: 844 },
    deviceScaleFactor: 2,
    isMobile: true,
    hasTouch: true,
  });
  await page.addInitScript(() => {
    // Both versions ask for a canvas's pen just as they first paint it.
    const { getContext } = HTMLCanvasElement.prototype;
    globalThis.painted = new Promise((resolve) => {
      HTMLCanvasElement.prototype.getContext = function (...given) {
        setTimeout(() => resolve(performance.now()));
        return getContext.apply(this, given);
      };
    });
  });
  const cdp = await page.context().newCDPSession(page);
  await cdp.send("Network.enable");
  await cdp.send("Network.emulateNetworkConditions", NETWORK);
  await cdp.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await page.goto(url, { waitUntil: "commit" });
  return await page.evaluate(() => globalThis.painted);
}
