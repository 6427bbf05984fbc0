/**
 * Tests in a real Chromium. A file shares one build and one browser, and each test gets a server
 * and an empty profile of its own. A test fails on any uncaught error, console error, breach of
 * the Content-Security-Policy or request to another origin.
 *
 * A game must never run in real time: play on the Stage, which holds the clock.
 *
 *     browserTest("a swipe starts the game", async (fixture) => {
 *       const play = await Stage.open(fixture, "?mode=classic&seed=1");
 *       await play.swipe("D");
 *       assertEquals(await play.phase(), "playing");
 *     });
 */
import {
  type Browser,
  type BrowserContext,
  type BrowserContextOptions,
  chromium,
  type Page,
} from "playwright-core";
import { assertEquals } from "../../assert.ts";
import { PATIENCE_MS } from "./app.ts";
import { findOrInstallChromium, findOrInstallShell, QUIET_FLAGS } from "./chromium.ts";
import { builtFiles, handlerFor, Site } from "./site.ts";
import { installPace } from "./touch.ts";

export * from "./app.ts";
export * from "./site.ts";
export * from "./touch.ts";

export function phone(width = 390, height = 844, deviceScaleFactor = 2): BrowserContextOptions {
  return { viewport: { width, height }, deviceScaleFactor, isMobile: true, hasTouch: true };
}

export function desktop(width = 1280, height = 800): BrowserContextOptions {
  return { viewport: { width, height } };
}

interface DeviceOptions extends BrowserContextOptions {
  /** Runs in every page before the app does. */
  init?: () => void;
  /** Starts a whole browser of its own, with a profile on disk and these extra flags. It is slower. */
  ownBrowser?: string[];
}

export interface Fixture {
  site: Site;
  /** Opens `address`, relative to the site, on a new device: a phone unless told otherwise. */
  open(address?: string, device?: DeviceOptions): Promise<Page>;
  /** Opens another tab on the same device as `page`, which may have been closed. */
  openTab(page: Page, address?: string): Promise<Page>;
  /** Lets errors that match pass, for a test that provokes them. */
  allowErrors(pattern: RegExp): void;
}

/** With no GPU, plain software drawing is quicker than an emulated one. So are fewer processes. */
const LEAN_FLAGS = [
  "--disable-gpu",
  "--in-process-gpu",
  "--enable-features=NetworkServiceInProcess2",
  "--disable-audio-output",
];

let shared: Promise<Browser> | undefined;

Deno.test.afterAll(async () => {
  await shared?.then((browser) => browser.close(), () => {});
  shared = undefined;
});

export function browserTest(name: string, body: (fixture: Fixture) => Promise<void>): void {
  // The shared browser outlives each test, which the sanitizers would count as a leak.
  Deno.test(name, { sanitizeOps: false, sanitizeResources: false }, async () => {
    const site = new Site(handlerFor(await builtFiles()));
    const contexts: BrowserContext[] = [];
    const problems: string[] = [];
    // The browser may ask for the install sheet's icons at any time, and they are not stored.
    const allowed = [/icons\/[\w-]+\.png/];
    const unexpected = () => problems.filter((text) => !allowed.some((ok) => ok.test(text)));
    try {
      await body({
        site,
        allowErrors: (pattern) => allowed.push(pattern),
        openTab: (page, address = "") => load(page.context(), new URL(address, site.url)),
        async open(address = "", device = {}) {
          const url = new URL(address, site.url);
          const context = await createContext(device);
          contexts.push(context);
          watchForProblems(context, url.origin, problems);
          return await load(context, url);
        },
      });
    } catch (error) {
      // What the page reported usually explains the timeout that followed.
      for (const problem of unexpected()) console.error(problem);
      throw error;
    } finally {
      await Promise.all(contexts.map((context) => context.close()));
      await site.stop();
    }
    assertEquals(unexpected(), []);
  });
}

async function createContext({ init, ownBrowser, ...device }: DeviceOptions) {
  const options = device.viewport ? device : { ...phone(), ...device };
  const args = [...QUIET_FLAGS, ...LEAN_FLAGS, ...ownBrowser ?? []];
  const launch = async () => chromium.launch({ executablePath: await findOrInstallShell(), args });
  const context = ownBrowser
    ? await chromium.launchPersistentContext("", {
      executablePath: await findOrInstallChromium(),
      args,
      ...options,
    })
    : await (await (shared ??= launch())).newContext(options);
  context.setDefaultTimeout(PATIENCE_MS);
  await context.addInitScript(installPace);
  if (init) await context.addInitScript(init);
  return context;
}

/** Chromium reports a breach of the Content-Security-Policy as a console error. */
function watchForProblems(context: BrowserContext, origin: string, problems: string[]): void {
  context.on("weberror", (event) => problems.push(`Uncaught: ${event.error().stack}`));
  context.on("console", (message) => {
    if (message.type() !== "error") return;
    problems.push(`Console: ${message.text()} (${message.location().url})`);
  });
  context.on("request", (request) => {
    const url = new URL(request.url());
    if (url.host && url.origin !== origin) problems.push(`Left the origin: ${url}`);
  });
}

async function load(context: BrowserContext, url: URL): Promise<Page> {
  const page = await context.newPage();
  await page.goto(url.href);
  await page.locator("snake-app[phase]").waitFor({ state: "attached" });
  return page;
}
