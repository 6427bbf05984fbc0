// `deno task screenshots`: photographs the real app, for the manifest and the README.
import { chromium } from "playwright-core";
import UPNG from "upng-js";
import { createBot } from "../../core/bots/mod.ts";
import { restore } from "../../core/game/create.ts";
import { PROJECT, writeFolder } from "../../web/build/files.ts";
import { findOrInstallChromium, QUIET_FLAGS } from "../browser/harness/chromium.ts";
import { builtFiles, handlerFor, Site } from "../browser/harness/site.ts";
import { ARROWS, Stage } from "../browser/harness/stage.ts";
import { wary } from "../core/support/players.ts";

const PHONE = {
  viewport: { width: 390, height: 844 },
  deviceScaleFactor: 2,
  isMobile: true,
  hasTouch: true,
};

const site = new Site(handlerFor(await builtFiles()));
await using browser = await chromium.launch({
  executablePath: await findOrInstallChromium(),
  args: [...QUIET_FLAGS, "--disable-gpu"],
});

async function open(address, { init, ...device }) {
  const page = await browser.newPage(device);
  await page.addInitScript(init);
  await page.goto(site.url + address);
  await page.locator("snake-app[phase]").waitFor({ state: "attached" });
  return page;
}

/** The way that the hard rival would go in the first snake's place. */
async function expert({ page }: Stage): Promise<string> {
  const record = await page.evaluate(() => {
    const record = document.querySelector("snake-app").game.record();
    return { ...record, commands: record.commands.map((list) => [...list]) };
  });
  return createBot(restore(record), 0, "hard").choose();
}

/** The clock is held, so a slow machine plays the same game. */
async function photograph(address, settings = {}, score = 0, choose = expert): Promise<Uint8Array> {
  const play = await Stage.open({ open }, address, {
    device: PHONE,
    settings,
    serviceWorkers: "allow",
  });
  if (score > 0) {
    await play.press(ARROWS[await choose(play)]);
    await play.runToPhase("playing");
  } else await play.page.getByText(/ready offline/i).waitFor();
  while (score > 0 && (await play.snapshot()).snakes[0].score < score) {
    if (await play.phase() !== "playing") throw new Error(`${address} ended before its picture`);
    await play.press(ARROWS[await choose(play)]);
    await play.moves();
  }
  await play.run(score > 0 ? 70 : 2400, 35);
  await play.page.evaluate(() => document.fonts.ready);
  const picture = await play.page.screenshot({ animations: "disabled" });
  await play.page.close();
  return picture;
}

const phones = [
  await photograph(""),
  await photograph("?mode=classic&seed=4&twists=ice,patrol,bonus", {}, 16),
  await photograph(
    "?mode=chase&seed=5",
    { theme: "dark" },
    14,
    async (play) => wary(await play.snapshot()),
  ),
  await photograph("?mode=duel&seed=4&rival=normal", { garden: "beach" }, 11),
];

const row = await browser.newPage({ viewport: { width: 1280, height: 720 } });
const image = (png) =>
  `<img src="data:image/png;base64,${png.toBase64()}" width="296" style="border-radius:24px;box-shadow:0 8px 24px #0005">`;
await row.setContent(
  `<body style="margin:0;height:100vh;display:flex;align-items:center;justify-content:space-evenly;background:#3f7d34">` +
    phones.map(image).join(""),
);

// The manifest states these sizes, and a test compares the two.
for (
  const [paths, picture] of [
    [["web/static/screenshots/narrow.png"], phones[0]],
    [["web/static/screenshots/wide.png", "docs/screenshot.png"], await row.screenshot()],
  ]
) {
  const image = UPNG.decode(picture);
  const png = new Uint8Array(UPNG.encode(UPNG.toRGBA8(image), image.width, image.height, 256));
  await writeFolder(PROJECT, new Map(paths.map((path) => [path, png])));
  console.log(`${paths.join(", ")}: ${png.length} bytes`);
}
await site.stop();
