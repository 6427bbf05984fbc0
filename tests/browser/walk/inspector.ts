import { type Fixture, phone, until } from "../harness/mod.ts";
import { Stage } from "../harness/stage.ts";
import { measure } from "./geometry.ts";
import { boardFaults, nameOf, type Screen } from "./screens.ts";
import type { Guide } from "./tour.ts";

const AXE = Deno.readTextFileSync(new URL(import.meta.resolve("axe-core/axe.min.js")));
/** The markup is the same in both themes and either way up. Only these rules can tell them apart. */
const RULES_OF_LOOK = ["color-contrast", "scrollable-region-focusable"];

/** Runs in the page: whether it has become this screen, in the app's own typeface. */
function isReadyAs({ width, height, font = 16, insets = [0, 0, 0, 0] }) {
  const probe = document.head.querySelector("title");
  probe.style.fontSize = "medium";
  const { paddingTop, paddingLeft } = getComputedStyle(document.querySelector("main"));
  return innerWidth === width && innerHeight === height &&
    parseFloat(getComputedStyle(probe).fontSize) === font &&
    parseFloat(paddingTop) === insets[0] && parseFloat(paddingLeft) === insets[3] &&
    [...document.fonts].some(({ status }) => status === "loaded");
}

/** Runs in the page. The Daily differs from day to day, and this one has three twists. */
function fixDate() {
  const shift = new Date(2027, 0, 19, 12) - Date.now();
  globalThis.Date = class extends Date {
    constructor(...parts) {
      super(...parts.length > 0 ? parts : [Date.now()]);
    }
    static now = () => super.now() + shift;
  };
}

/** Runs in the page. Measuring needs no pixels, and drawing each size would double the time. */
function hide(isHidden) {
  document.documentElement.style.clipPath = isHidden ? "inset(100%)" : "";
}

/** Runs in the page. */
async function audit(runOnly) {
  const { violations } = await axe.run({ runOnly, preload: false, resultTypes: ["violations"] });
  const faults = violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html, failureSummary }) => `axe: ${id}: ${html.slice(0, 99)} ${failureSummary}`)
  );
  if (document.getAnimations().length > 0) faults.push("something moves despite reduced motion");
  return faults;
}

/** Follows a tour in one theme, and at each stop looks at the page on each of its screens. */
export class Inspector implements Guide {
  readonly faults: string[] = [];
  private play!: Stage;
  private cdp;
  private isMobile = true;
  private screen!: Screen;
  /** Where the board stood on each screen while the present game was ready. */
  private ready = { game: "", boards: new Map() };

  constructor(
    readonly fixture: Fixture,
    private screens: Screen[],
    private readonly colorScheme: "light" | "dark",
  ) {}

  open = async (address = "", { hasMouse, settings, mocks = [] } = {}): Promise<Stage> => {
    const { width, height } = this.screens.at(-1);
    const device = {
      ...phone(width, height, 1),
      ...hasMouse && { isMobile: false, hasTouch: false },
      colorScheme: this.colorScheme,
      reducedMotion: "reduce",
      locale: "en-US",
      timezoneId: "UTC",
    };
    this.play = await Stage.open(this.fixture, address, {
      device,
      settings,
      mocks: [fixDate, ...mocks],
    });
    this.cdp = await this.play.page.context().newCDPSession(this.play.page);
    this.screen = { width, height };
    this.isMobile = !hasMouse;
    // Sent once, these need not be compiled at each stop.
    await this.play.page.evaluate(`${AXE};\nObject.assign(window, { measure: ${measure} }), 0`);
    return this.play;
  };

  stop = async (name: string, { axe = true } = {}): Promise<void> => {
    await this.play.settle();
    const [game, phase] = name.split(", ");
    if (phase === "ready") this.ready = { game, boards: new Map() };
    await this.play.setSeen(true);
    await this.ask(hide, true);
    for (const screen of this.screens) {
      const faults = await this.look(screen, name);
      this.faults.push(...faults.map((fault) => `${name} at ${nameOf(screen)}: ${fault}`));
    }
    await this.ask(hide, false);
    const rules = this.colorScheme === "dark" ? RULES_OF_LOOK : undefined;
    const faults = axe ? await this.play.page.evaluate(audit, rules) : [];
    this.faults.push(...faults.map((fault) => `${name} in ${this.colorScheme}: ${fault}`));
    await this.play.setSeen(false);
  };

  turned = async (act: () => Promise<void>): Promise<void> => {
    const { screens } = this;
    const { width, height } = screens.at(-1);
    this.screens = [{ width: height, height: width, isPhone: true }];
    await this.become(this.screens[0]);
    await act();
    this.screens = screens;
    await this.become(screens.at(-1));
  };

  async look(screen: Screen, name: string): Promise<string[]> {
    const [game, state] = name.split(", ");
    const isCrowded = /notices|paused with|offer/.test(state);
    await this.become(screen);
    const { faults, board } = await this.ask("measure", {
      insets: screen.insets,
      mayScroll: screen.isTight || isCrowded,
    });
    if (!board || /replay|editor/.test(name)) return faults;
    if (state === "ready") this.ready.boards.set(screen, board);
    const isUnderWay = game === this.ready.game && /countdown|playing/.test(state);
    return faults.concat(boardFaults(board, screen, {
      before: isUnderWay && this.ready.boards.get(screen),
      hasPad: /pad/.test(game),
      mayGiveWay: isCrowded || /ended|best/.test(state),
    }));
  }

  /** Calls a function in the page. Over so many calls, Playwright's own way would take seconds. */
  private async ask(callee: unknown, argument: unknown) {
    const expression = `(${callee})(${JSON.stringify(argument)})`;
    const reply = await this.cdp.send("Runtime.evaluate", { expression, returnByValue: true });
    if (reply.exceptionDetails) throw new Error(reply.result.description);
    return reply.result.value;
  }

  private async become(screen: Screen): Promise<void> {
    const { width, height, font = 16, insets: [top, right, bottom, left] = [0, 0, 0, 0] } = screen;
    const { cdp, play: { page }, screen: last } = this;
    this.screen = screen;
    await Promise.all([
      // Unlike setViewportSize, this leaves the window as it is, which is much quicker.
      cdp.send("Emulation.setDeviceMetricsOverride", {
        width,
        height,
        deviceScaleFactor: 1,
        mobile: this.isMobile,
        dontSetVisibleSize: true,
      }),
      last.font !== screen.font && cdp.send("Page.setFontSizes", { fontSizes: { standard: font } }),
      last.insets !== screen.insets &&
      cdp.send("Emulation.setSafeAreaInsetsOverride", { insets: { top, right, bottom, left } }),
    ]);
    await until(() => this.ask(isReadyAs, screen));
    // The app hears of a turn only with the next frame.
    if (width > height !== last.width > last.height) {
      await page.evaluate(async () => (await stage.realFrame(), stage.settle()));
    }
  }
}
