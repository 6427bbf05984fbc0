import { join } from "node:path";
import { assert } from "../assert.ts";
import { until } from "../browser/harness/app.ts";
import { Stage } from "../browser/harness/stage.ts";
import { type Point, toward } from "../browser/harness/touch.ts";
import type { Driver } from "./driver.ts";

function finishAnimations() {
  for (const animation of document.getAnimations()) {
    if (animation.effect.getComputedTiming().endTime < Infinity) animation.finish();
  }
}

/** Runs in the page: the middle of the control with such a name, if nothing covers it. */
function findControl(pattern) {
  const nameOf = (control) => control.getAttribute("aria-label") ?? control.innerText;
  const control = [...document.querySelectorAll("button:enabled, label")].findLast((control) =>
    control.checkVisibility() && RegExp(pattern).test(nameOf(control).replace(/\s+/g, " ").trim())
  );
  if (!control) return;
  control.scrollIntoView({ block: "nearest", behavior: "instant" });
  const { left, top, width, height } = control.getBoundingClientRect();
  const [x, y] = [left + width / 2, top + height / 2];
  if (control.contains(document.elementFromPoint(x, y))) return { x, y };
}

/** The Stage in another engine. It replaces the methods that need Playwright. */
export class Visitor extends Stage {
  private shots = 0;

  constructor(
    private readonly driver: Driver,
    private readonly home: string,
    private readonly album: string,
  ) {
    super({ evaluate: driver.evaluate, keyboard: { press: driver.press } }, undefined);
  }

  override async go(address: string): Promise<void> {
    await this.driver.evaluate(async () => {
      await globalThis.stage?.settle();
      if (location.host) history.replaceState(null, "");
    });
    // A link should be a fresh load, and WebKit's driver waits for ever if only the fragment changes.
    if (address.includes("#")) await this.driver.goto("about:blank");
    await this.driver.goto(new URL(address, this.home).href);
    await this.waitForApp();
  }

  /** The app opens on an unfinished game, if it has one. */
  async goHome(): Promise<void> {
    await this.go("");
    while (await this.screen() !== "home") await this.tap(/^(Menu|Back|Map)$/);
  }

  override async reload(): Promise<void> {
    await this.settle();
    await this.driver.reload();
    await this.waitForApp();
  }

  protected override async waitForApp(): Promise<void> {
    await this.find("snake-app[phase]");
    await this.settle();
  }

  override async resize(width: number, height: number): Promise<void> {
    await this.driver.resize(width, height);
  }

  /** Waits for an element, and gives one of its properties. */
  async find(selector: string, property = "innerText") {
    const has = (selector) => !!document.querySelector(selector);
    await until(() => this.driver.evaluate(has, selector)).catch((cause) => {
      throw new Error(`There is no ${selector}`, { cause });
    });
    return this.driver.evaluate(([s, name]) => document.querySelector(s)[name], [
      selector,
      property,
    ]);
  }

  override async text(selector: string): Promise<string> {
    await this.settle();
    return (await this.find(selector)).replace(/\s+/g, " ").trim();
  }

  override async phase() {
    await this.settle();
    return this.driver.evaluate(() => document.querySelector("snake-app").getAttribute("phase"));
  }

  override async screen() {
    await this.settle();
    return this.driver.evaluate(() => document.querySelector("snake-app").getAttribute("screen"));
  }

  /** Taps controls in turn, each found by its whole name or by a pattern. */
  override async tap(...names: (string | RegExp)[]): Promise<void> {
    for (const name of names) {
      await this.settle();
      await this.driver.evaluate(finishAnimations);
      let place;
      const pattern = name.source ?? `^${name}$`;
      await until(async () => place = await this.driver.evaluate(findControl, pattern))
        .catch((cause) => {
          throw new Error(`${name} cannot be tapped`, { cause });
        });
      await this.driver.evaluate(() => stage.wasClicked = false);
      await this.driver.trace(place);
      await until(() => this.driver.evaluate(() => stage.wasClicked));
    }
    await this.settle();
  }

  /** Draws a line through points of an element, given as fractions of its width and height. */
  async draw(selector: string, ...fractions: Point[]): Promise<void> {
    await this.driver.trace(...await this.pointsOf(selector, fractions));
  }

  override async swipe(direction: string): Promise<void> {
    const [from] = await this.pointsOf(".field", [{ x: 0.5, y: 0.5 }]);
    await this.driver.trace(from, toward(from, direction, 25), toward(from, direction, 50));
    await this.driver.evaluate(() => stage.realFrame());
  }

  private async pointsOf(selector: string, fractions: Point[]): Promise<Point[]> {
    await this.settle();
    return this.driver.evaluate(([selector, fractions]) => {
      const { left, top, width, height } = document.querySelector(selector).getBoundingClientRect();
      return fractions.map(({ x, y }) => ({ x: left + x * width, y: top + y * height }));
    }, [selector, fractions]);
  }

  /** Saves a screenshot, and fails if the page is wider than its window or has had an error. */
  async look(name: string): Promise<void> {
    await this.driver.evaluate(async () => {
      await stage.realFrame();
      await stage.realFrame();
      await stage.run(0);
    });
    await this.driver.evaluate(finishAnimations);
    const file = `${String(++this.shots).padStart(2, "0")}-${name.replaceAll(" ", "-")}.png`;
    await Deno.writeFile(join(this.album, file), await this.driver.screenshot());
    await this.assertNoProblems();
    const overflow = await this.driver.evaluate(() => document.body.scrollWidth - innerWidth);
    assert(overflow <= 0, `${name} is ${overflow} px too wide`);
  }

  /** Fails with the page's errors since the last call. */
  async assertNoProblems(): Promise<void> {
    const problems = await this.driver.evaluate(() => {
      const { problems } = sessionStorage;
      delete sessionStorage.problems;
      return problems;
    });
    assert(!problems, problems);
  }
}
