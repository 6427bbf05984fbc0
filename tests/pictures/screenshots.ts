// `deno task screenshots`: photographs the real app, for the manifest and the README.
import { chromium } from "playwright-core";
import UPNG from "upng-js";
import { createBot } from "../../core/bots/mod.ts";
import { restore } from "../../core/game/create.ts";
import { PROJECT, writeFolder } from "../../web/build/files.ts";
import { until } from "../browser/harness/app.ts";
import { findOrInstallChromium, QUIET_FLAGS } from "../browser/harness/chromium.ts";
import { holdingStars } from "../browser/harness/keeping.ts";
import { visit } from "../browser/harness/places.ts";
import { builtFiles, handlerFor, Site } from "../browser/harness/site.ts";
import { ARROWS, Stage } from "../browser/harness/stage.ts";

const PHONE = {
  viewport: { width: 390, height: 844 },
  deviceScaleFactor: 2,
  isMobile: true,
  hasTouch: true,
};

const STARS = { "1-1": 3, "1-2": 3, "1-3": 2, "1-4": 3 };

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

/** The clock is held, so a slow machine takes the same picture. */
async function photograph(address, pose: (play: Stage) => Promise<unknown>, settings = {}) {
  const play = await Stage.open({ open }, address, {
    device: PHONE,
    settings,
    mocks: [holdingStars(STARS)],
    serviceWorkers: "allow",
  });
  await pose(play);
  await play.setSeen(true);
  await play.page.evaluate(() => document.activeElement.blur());
  await until(() => play.page.evaluate(() => document.fonts.size > 0));
  const picture = await play.page.screenshot({ animations: "disabled" });
  await play.page.close();
  return picture;
}

async function atHome(play: Stage): Promise<void> {
  await play.page.getByText(/ready offline/i).waitFor();
  await play.run(2400, 35);
}

const playingUpTo = (score: number) => async (play: Stage) => {
  await play.press(ARROWS[await expert(play)]);
  await play.runToPhase("playing");
  while ((await play.snapshot()).snakes[0].score < score) {
    if (await play.phase() !== "playing") throw new Error("the game ended before its picture");
    await play.press(ARROWS[await expert(play)]);
    await play.moves();
  }
  await play.run(70, 35);
};

const phones = [
  await photograph("", atHome),
  await photograph("", (play) => visit(play, "journey")),
  await photograph("?level=3-1", playingUpTo(18)),
  await photograph("?mode=duel&seed=4&players=4&rival=normal&width=16&height=25", playingUpTo(9), {
    theme: "dark",
  }),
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
