// Only on demand, since npx fetches Lighthouse: deno task bench lighthouse
import { findOrInstallChromium, QUIET_FLAGS } from "../browser/harness/chromium.ts";
import { builtFiles, handlerFor, Site } from "../browser/harness/site.ts";
import type { Row } from "./row.ts";

export default async function (): Promise<Row[]> {
  const site = new Site(handlerFor(await builtFiles()));
  // Chromium will not start as root with its sandbox on.
  const sandbox = Deno.uid() === 0 ? ["--no-sandbox"] : [];
  const flags = ["--headless", "--disable-gpu", ...sandbox, ...QUIET_FLAGS]
    .map((flag) => flag.replace(/=(.*)/, '="$1"'));
  const { stdout, stderr, success } = await new Deno.Command("npx", {
    args: [
      "-y",
      "lighthouse@12.2.3",
      site.url,
      "--output=json",
      "--no-enable-error-reporting",
      `--chrome-flags=${flags.join(" ")}`,
    ],
    env: { CHROME_PATH: await findOrInstallChromium() },
  }).output();
  await site.stop();
  const text = (bytes) => new TextDecoder().decode(bytes);
  if (!success) throw new Error(`Lighthouse failed:\n${text(stderr)}`);

  const { categories, audits } = JSON.parse(text(stdout));
  const blocking = ` (blocking time ${audits["total-blocking-time"].displayValue})`;
  return Object.values(categories).map(({ id, title, score }) => ({
    what: `Lighthouse 12.2.3, mobile: ${title}`,
    measured: Math.round(score * 100) + (id === "performance" ? blocking : ""),
    target: "100",
    met: score === 1,
  }));
}
