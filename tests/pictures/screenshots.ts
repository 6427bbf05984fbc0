// `deno task screenshots`: photographs the real app, for the manifest and the README.
import { type BrowserContextOptions, chromium, type Page } from "playwright-core";
import UPNG from "upng-js";
import { findOrInstallChromium, QUIET_FLAGS } from "../browser/harness/chromium.ts";
import { snapshot, waitForPhase } from "../browser/harness/app.ts";
import { builtFiles, handlerFor, Site } from "../browser/harness/site.ts";
import { PROJECT, writeFolder } from "../../web/build/files.ts";

// The manifest states these sizes, and a test compares the two.
const SHOTS = [
  {
    paths: ["web/static/screenshots/narrow.png"],
    device: { viewport: { width: 390, height: 844 }, deviceScaleFactor: 2, hasTouch: true },
  },
  {
    paths: ["web/static/screenshots/wide.png", "docs/screenshot.png"],
    device: { viewport: { width: 1280, height: 720 } },
  },
];

const MOVES = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/** Heads for the food by key and stops a little short of one, or gives false if it is trapped. */
async function growSnake(page: Page, score: number): Promise<boolean> {
  while (true) {
    const { width, height, food, snakes: [snake] } = await snapshot(page);
    if (snake.crashed) return false;
    const distance = ([row, column]) =>
      Math.abs(row - food[0].cell[0]) + Math.abs(column - food[0].cell[1]);
    const head = snake.cells[0];
    if (snake.score >= score && distance(head) <= 3) return true;

    const [best] = Object.entries(MOVES)
      .map(([key, [down, right]]) => ({ key, cell: [head[0] + down, head[1] + right] }))
      .filter(({ cell: [row, column] }) =>
        row >= 0 && row < height && column >= 0 && column < width
      )
      .filter(({ cell }) => !snake.cells.some((body) => `${body}` === `${cell}`))
      .sort((a, b) => distance(a.cell) - distance(b.cell));
    if (!best) return false;
    await page.keyboard.press(best.key);
    await runOneMove(page, head);
  }
}

async function runOneMove(page: Page, from: number[]): Promise<void> {
  for (let frames = 0; frames < 100; frames++) {
    const [snake] = (await snapshot(page)).snakes;
    if (snake.crashed || `${snake.cells[0]}` !== `${from}`) return;
    await page.clock.runFor(48);
  }
  throw new Error("The snake does not move.");
}

const site = new Site(handlerFor(await builtFiles()));
const executablePath = await findOrInstallChromium();
await using browser = await chromium.launch({ executablePath, args: QUIET_FLAGS });

async function openGrownGame(device: BrowserContextOptions): Promise<Page> {
  for (let seed = 1; seed <= 10; seed++) {
    const page = await browser.newPage(device);
    // The page's clock runs only when told to, so a slow machine plays the same game.
    await page.clock.install({ time: 0 });
    await page.goto(`${site.url}?mode=classic&seed=${seed}`);
    await waitForPhase(page, "ready");
    await page.clock.pauseAt(3_600_000);
    if (await growSnake(page, 16)) return page;
    await page.close();
  }
  throw new Error("No game lasted long enough for its picture.");
}

for (const { paths, device } of SHOTS) {
  const page = await openGrownGame(device);
  const image = UPNG.decode(await page.screenshot());
  const png = new Uint8Array(UPNG.encode(UPNG.toRGBA8(image), image.width, image.height, 256));
  await writeFolder(PROJECT, new Map(paths.map((path) => [path, png])));
  console.log(`${paths.join(", ")}: ${png.length} bytes`);
}
await site.stop();
