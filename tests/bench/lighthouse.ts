// Only on demand, since npx fetches Lighthouse: deno task bench lighthouse
import { findOrInstallChromium, QUIET_FLAGS } from "../browser/harness/chromium.ts";
import { builtFiles, handlerFor, Site } from "../browser/harness/site.ts";
import { median, type Row } from "./row.ts";

/** One load's timing varies too much to go by. */
const RUNS = 5;

export default async function (): Promise<Row[]> {
  const site = new Site(handlerFor(await builtFiles()));
  const rows = [];
  for (const [name, address] of [["Home", ""], ["a game", "?mode=classic"]]) {
    const reports = [];
    for (let run = 0; run < RUNS; run++) reports.push(await audit(site.url + address));
    rows.push(...rowsOf(name, reports));
  }
  await site.stop();
  return rows;
}

function rowsOf(name: string, reports): Row[] {
  return Object.values(reports[0]).map(({ id, title }) => {
    const scores = reports.map((report) => Math.round(report[id].score * 100));
    return {
      what: `Lighthouse 12.2.3, mobile, on ${name}: ${title}`,
      measured: `median ${median(scores)} (${scores.join(", ")})`,
      target: "100",
      met: median(scores) === 100,
    };
  });
}

async function audit(url: string) {
  // Chromium will not start as root with its sandbox on.
  const sandbox = Deno.uid() === 0 ? ["--no-sandbox"] : [];
  const flags = ["--headless", "--disable-gpu", ...sandbox, ...QUIET_FLAGS]
    .map((flag) => flag.replace(/=(.*)/, '="$1"'));
  const { stdout, stderr, success } = await new Deno.Command("npx", {
    args: [
      "-y",
      "lighthouse@12.2.3",
      url,
      "--output=json",
      "--no-enable-error-reporting",
      `--chrome-flags=${flags.join(" ")}`,
    ],
    env: { CHROME_PATH: await findOrInstallChromium() },
  }).output();
  const text = (bytes) => new TextDecoder().decode(bytes);
  if (!success) throw new Error(`Lighthouse failed:\n${text(stderr)}`);
  return JSON.parse(text(stdout)).categories;
}
