/**
 * The app with its clock in the test's hands. No frame is drawn until the test asks for one, so a
 * slow machine changes nothing. Touches and keys are still the browser's own.
 */
import type { Page } from "playwright-core";
import { DIRECTIONS } from "../../../core/base/grid.ts";
import { actionOf } from "../../../core/game/record.ts";
import { STORAGE_VERSION } from "../../../web/data/kinds.ts";
import { assertEquals } from "../../assert.ts";
import { goOffline, phaseOf, screenOf, snapshot, until, waitUntilStored } from "./app.ts";
import { type Fixture, phone } from "./mod.ts";
import { type Point, Touchscreen, toward } from "./touch.ts";

export const ARROWS = { U: "ArrowUp", R: "ArrowRight", D: "ArrowDown", L: "ArrowLeft" };
export const WASD = { U: "KeyW", R: "KeyD", D: "KeyS", L: "KeyA" };

/** Runs in the page, before the app: takes over frames and seeds, and watches timers and workers. */
export function installStage() {
  const real = { requestAnimationFrame, setTimeout, clearTimeout, setInterval };
  const [frames, timers, workers] = [new Map(), new Set(), new Set()];
  let [now, lastFrame] = [0, 0];
  performance.now = () => now;
  globalThis.requestAnimationFrame = (run) => (frames.set(++lastFrame, run), lastFrame);
  globalThis.cancelAnimationFrame = (id) => frames.delete(id);
  globalThis.setTimeout = (run, ms = 0) => {
    // What the app puts off at start-up happens at once, so that it cannot land in mid-test.
    if (document.readyState !== "complete") ms = 0;
    const id = real.setTimeout.call(
      globalThis,
      () => (timers.delete(id), loads.delete(id), run()),
      ms,
    );
    // The app waits a moment after its first picture before it loads the rest of itself.
    if (ms <= 150) loads.add(id);
    return timers.add(id), id;
  };
  globalThis.setInterval = (run, ms) => {
    const id = real.setInterval.call(globalThis, run, ms);
    return timers.add(id), id;
  };
  globalThis.clearTimeout = globalThis.clearInterval = (id) => {
    timers.delete(id);
    loads.delete(id);
    real.clearTimeout.call(globalThis, id);
  };

  // A game that draws its own seed draws 1.
  const draw = crypto.getRandomValues.bind(crypto);
  crypto.getRandomValues = (array) => array instanceof Uint32Array ? array.fill(1) : draw(array);

  globalThis.Worker = class extends Worker {
    thinking = false;
    constructor(...parameters) {
      super(...parameters);
      workers.add(this);
      for (const type of ["message", "error"]) {
        this.addEventListener(type, () => this.thinking = false);
      }
    }
    postMessage(question) {
      if (stage.heldQuestions) {
        return void stage.heldQuestions.push(() => this.postMessage(question));
      }
      this.thinking = true;
      super.postMessage(question);
    }
    terminate() {
      workers.delete(this);
      super.terminate();
    }
  };

  // The build sends every `import()` through this global.
  const loads = new Set();
  let importChunk;
  Object.defineProperty(globalThis, "importChunk", {
    set: (value) => importChunk = value,
    get: () => (...files) => {
      const load = importChunk(...files).finally(() => loads.delete(load));
      return loads.add(load), load;
    },
  });

  // The app's own Back shows at once, and the browser's history follows in its own time.
  let isTravelling = false;
  const go = history.go.bind(history);
  history.go = (by) => (isTravelling = true, go(by));
  addEventListener("popstate", () => isTravelling = false);

  // This listens first, and so hears a click that the app swallows.
  addEventListener("click", () => stage.wasClicked = true, true);
  // A touch that the app takes for itself brings no click.
  let touch;
  addEventListener("touchstart", (event) => touch = event, true);
  addEventListener("touchend", () => stage.wasClicked ||= touch.defaultPrevented, true);

  const stage = globalThis.stage = {
    /** The lazy parts on their way. A test that holds one back on purpose must clear this. */
    loads,
    frames,
    timers,
    workers,
    /** While this is a list, questions to a worker wait in it. */
    heldQuestions: undefined,
    realFrame: () => new Promise((resolve) => real.requestAnimationFrame.call(globalThis, resolve)),
    /** Waits until no part is loading, no worker is thinking, and the page shows the outcome. */
    async settle() {
      const app = document.querySelector("snake-app");
      await app?.updateComplete;
      while (isTravelling || loads.size > 0 || [...workers].some(({ thinking }) => thinking)) {
        await new Promise((resolve) => real.setTimeout.call(globalThis, resolve));
        await app?.updateComplete;
      }
    },
    async frame(ms) {
      await this.settle();
      now += ms;
      for (const [id, run] of [...frames]) if (frames.delete(id)) await run(now);
      await this.settle();
    },
    async run(ms, frameMs = 100) {
      // The first frame after a rest only notes the time.
      await this.frame(0);
      for (let left = ms; left > 1e-6; left -= frameMs) await this.frame(Math.min(left, frameMs));
    },
  };
}

/** A clear page is still laid out and touched, and its canvases are painted, but it is not drawn. */
function goClear() {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync("html { opacity: 0 }");
  document.adoptedStyleSheets.push(sheet);
}

function storeSettings(text) {
  // A new tab's blank page has no storage. With no settings, it stays a first visit.
  if (location.host && !text.includes('"data":{}')) localStorage["snake:settings:"] ??= text;
}

export class Stage {
  /** No address means Home, and no `device` a small-pixelled phone. `mocks` run before the app. */
  static async open(
    { open }: Fixture,
    address = "",
    { device = phone(390, 844, 1), settings = {}, mocks = [], serviceWorkers = "block" } = {},
  ): Promise<Stage> {
    const stored = JSON.stringify(JSON.stringify({ version: STORAGE_VERSION, data: settings }));
    const init = [installStage, goClear, ...mocks].map((script) => `(${script})();`).join("") +
      `(${storeSettings})(${stored});`;
    const page = await open(address, { ...device, init, serviceWorkers });
    return Stage.of(page);
  }

  /** Takes up a page that has opened on a device with the stage. */
  static async of(page: Page): Promise<Stage> {
    const play = new Stage(page, await Touchscreen.of(page));
    await play.settle();
    return play;
  }

  /** Opens the app, and waits until the service worker has stored it. */
  static async openStored(fixture: Fixture, address = "", device?): Promise<Stage> {
    const play = await Stage.open(fixture, address, { device, serviceWorkers: "allow" });
    await waitUntilStored(play.page);
    return play;
  }

  /** Stores the app from its first screen alone, stops the server, and only then goes to `address`. */
  static async openOffline(fixture: Fixture, address: string): Promise<Stage> {
    const play = await Stage.openStored(fixture);
    await goOffline(play.page, fixture.site);
    await play.go(address);
    return play;
  }

  protected constructor(readonly page: Page, private readonly fingers: Touchscreen) {}

  /** Opens another address on the same device. */
  async go(address: string): Promise<void> {
    // Going to the address that is showing would be a reload, which remembers the screen.
    await this.page.evaluate(async () => {
      await globalThis.stage?.settle();
      history.replaceState(null, "");
    });
    await this.page.goto(new URL(address || "./", this.page.url()).href);
    await this.waitForApp();
  }

  async reload(): Promise<void> {
    await this.settle();
    await this.page.reload();
    await this.waitForApp();
  }

  /** The browser's own Back, or with a positive number its Forward. It must stay within the app. */
  async travel(by = -1): Promise<void> {
    await this.settle();
    await this.page.evaluate((by) => (history.go(by), stage.settle()), by);
  }

  protected async waitForApp(): Promise<void> {
    await this.page.locator("snake-app[phase]").waitFor({ state: "attached" });
    await this.settle();
  }

  /** Has the page drawn, for whatever must see it. That takes time, so at first it is not. */
  async setSeen(isSeen: boolean): Promise<void> {
    await this.page.evaluate(`document.documentElement.style.opacity = ${+isSeen}`);
  }

  /** Turns or resizes the screen, and waits until the page has been laid out for it. */
  async resize(width: number, height: number): Promise<void> {
    await this.page.setViewportSize({ width, height });
    await until(() => this.page.evaluate((width) => innerWidth === width, width));
    await this.page.evaluate(async () => (await stage.realFrame(), stage.realFrame()));
  }

  // Time

  /** Waits for lazy parts and workers. Input and readings do so first, so they cannot race them. */
  settle(): Promise<void> {
    return this.page.evaluate(() => stage.settle());
  }

  /** Lets `ms` pass in frames of `frameMs`. A worker is given time to answer between frames. */
  run(ms: number, frameMs = 100): Promise<void> {
    return this.page.evaluate(([ms, frameMs]) => stage.run(ms, frameMs), [ms, frameMs]);
  }

  /** Runs up to the first snake's next move, `count` times. */
  moves(count = 1): Promise<void> {
    return this.page.evaluate(async (count) => {
      const { world } = document.querySelector("snake-app").game;
      while (count-- > 0) await stage.run(world.players[0].timer.due - world.time);
    }, count);
  }

  /** Runs until the page has an element that matches. */
  runUntil(selector: string): Promise<void> {
    return this.page.evaluate(async (selector) => {
      for (let frame = 0; !document.querySelector(selector); frame++) {
        if (frame > 3000) throw new Error(`Five minutes of play did not bring ${selector}`);
        await stage.frame(100);
      }
    }, selector);
  }

  runToPhase(phase: string): Promise<void> {
    return this.runUntil(`snake-app[phase=${phase}]`);
  }

  /** Runs until the result shows, and returns its words. */
  async result(): Promise<string> {
    await this.runUntil("dialog.result[open]");
    return this.text("dialog.result");
  }

  /** Swipes a Classic game that is ready into the right wall, and runs to the result. */
  async playToTheEnd(): Promise<void> {
    assertEquals(await this.phase(), "ready");
    await this.swipe("R");
    await this.runToPhase("ended");
    const [snake] = (await this.snapshot()).snakes;
    assertEquals([snake.heading, snake.crashed], ["R", true]);
  }

  waitForWorker(): Promise<void> {
    return until(() => this.page.evaluate(() => stage.workers.size > 0));
  }

  // Input

  async press(...keys: string[]): Promise<void> {
    for (const key of keys) {
      await this.settle();
      await this.page.keyboard.press(key);
    }
  }

  /** Does something with fingers, and waits until the page has heard all of it. */
  async touch(act: (screen: Touchscreen) => Promise<void>): Promise<void> {
    await this.settle();
    await act(this.fingers);
    await this.page.evaluate(() => stage.realFrame());
  }

  /** Lands a finger, draws one leg for each direction, and leaves the finger down. */
  drag(directions: string, { from = this.middle, leg = 50, finger = 0 } = {}): Promise<void> {
    return this.touch(async (screen) => {
      await screen.down(from, finger);
      for (const direction of directions) {
        await screen.move(from = toward(from, direction, leg), finger, 2);
      }
    });
  }

  slide(to: Point, finger = 0): Promise<void> {
    return this.touch((screen) => screen.move(to, finger, 2));
  }

  lift(finger = 0): Promise<void> {
    return this.touch((screen) => screen.up(finger));
  }

  async swipe(directions: string, options = {}): Promise<void> {
    await this.drag(directions, options);
    await this.lift(options.finger);
  }

  /** Lands and lifts a finger, which others may be down beside. */
  dab(from: Point, finger = 0): Promise<void> {
    return this.swipe("", { from, finger });
  }

  /** Taps a point or the button of that name, and waits for the click, which comes a little later. */
  async tap(target: Point | string): Promise<void> {
    const { page } = this;
    await page.evaluate(async () => {
      await stage.settle();
      stage.wasClicked = false;
    });
    if (typeof target === "string") await this.button(target).tap();
    else await page.touchscreen.tap(target.x, target.y);
    await until(() => page.evaluate(() => stage.wasClicked));
  }

  /** Taps a point twice, as quickly as a thumb does, whatever the first tap brings up. */
  async doubleTap(point: Point, between = async () => {}): Promise<void> {
    await this.tap(point);
    await between();
    await this.page.evaluate(() => pace.gap = 150);
    await this.tap(point);
    await this.page.evaluate(() => pace.gap = 500);
  }

  // What is on screen

  get middle(): Point {
    const { width, height } = this.page.viewportSize()!;
    return { x: width / 2, y: height / 2 };
  }

  button(name: string) {
    return this.page.getByRole("button", { name, exact: true }).last();
  }

  /** The middle of a button, once it has stopped moving. */
  async placeOf(name: string): Promise<Point> {
    await this.button(name).waitFor();
    return this.button(name).evaluate((button) => {
      for (const animation of document.getAnimations()) animation.finish();
      const { x, y, width, height } = button.getBoundingClientRect();
      return { x: x + width / 2, y: y + height / 2 };
    });
  }

  async text(selector: string): Promise<string> {
    await this.settle();
    return (await this.page.locator(selector).innerText()).replace(/\s+/g, " ").trim();
  }

  async screen() {
    await this.settle();
    return screenOf(this.page);
  }

  async setup() {
    await this.settle();
    return this.page.evaluate(() => document.querySelector("snake-app").game.setup);
  }

  async phase() {
    await this.settle();
    return phaseOf(this.page);
  }

  async snapshot() {
    await this.settle();
    return snapshot(this.page);
  }

  async head(player = 0) {
    return (await this.snapshot()).snakes[player].cells[0];
  }

  /** The commands that a player has had accepted: directions, + for faster and - for slower. */
  async commands(player = 0): Promise<string> {
    const all = await this.page.evaluate(
      (player) => [...document.querySelector("snake-app").game.record().commands[player]],
      player,
    );
    return all.map((command) => [...DIRECTIONS, "+", "-", "x"][actionOf(command)]).join("");
  }
}
