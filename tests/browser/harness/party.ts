/** Phones in one room. The server's clock and theirs are held, and move together. */
import { type Fixture, until } from "./mod.ts";
import { Stage } from "./stage.ts";

const STEP_MS = 300;

/** Runs in the page. An answer to a ping shows that all before it has crossed, both ways. */
export function watchSocket() {
  let socket;
  let trips = 0;
  globalThis.WebSocket = class extends WebSocket {
    constructor(...parameters) {
      super(...parameters);
      socket = this;
    }
  };
  globalThis.roundTrip = () =>
    new Promise((resolve) => {
      if (socket?.readyState !== WebSocket.OPEN) return resolve();
      const sent = performance.now() + ++trips / 1e6;
      socket.addEventListener("message", ({ data }) => JSON.parse(data)[1] === sent && resolve());
      socket.addEventListener("close", () => resolve());
      socket.send(JSON.stringify({ type: "ping", sent }));
    });
}

export class Party {
  readonly phones: Stage[] = [];

  constructor(private readonly fixture: Fixture) {}

  get code(): string {
    return new URL(this.phones[0].page.url()).searchParams.get("room")!;
  }

  /** The server's own game. */
  get game() {
    return this.fixture.site.rooms.hub.find(this.code).match.round.timeline.certain;
  }

  /** A new profile makes the room, or joins it. */
  async arrive(options = {}, address = `?room=${this.phones.length ? this.code : "new"}`) {
    const mocks = [watchSocket, ...options.mocks ?? []];
    return this.admit(await Stage.open(this.fixture, address, { ...options, mocks }));
  }

  /** Takes in a page that is on its way into the room, and has `watchSocket`. */
  async admit(play: Stage): Promise<Stage> {
    await this.seated(play);
    this.phones.push(play);
    await this.settle();
    return play;
  }

  async seated({ page }: Stage): Promise<void> {
    await page.locator(".party, .room").waitFor();
    await until(() => /\?room=[A-Z]+$/.test(page.url()));
  }

  /** Waits until all that any phone has sent has reached the others. */
  async settle(): Promise<void> {
    for (let leg = 0; leg < 2; leg++) {
      await this.each(async () => (await roundTrip(), stage.settle()));
    }
  }

  async run(ms: number): Promise<void> {
    await this.settle();
    for (let left = ms; left > 0; left -= STEP_MS) await this.step(Math.min(left, STEP_MS));
  }

  /** Runs until every phone has an element that matches. */
  async runUntil(selector: string): Promise<void> {
    await this.settle();
    const has = (selector) => !!document.querySelector(selector);
    for (let steps = 0; (await this.each(has, selector)).includes(false); steps++) {
      if (steps > 400) throw new Error(`Two minutes of play did not bring ${selector}`);
      await this.step(STEP_MS);
    }
  }

  runToPhase(phase: string): Promise<void> {
    return this.runUntil(`snake-app[phase=${phase}]`);
  }

  private async step(ms: number): Promise<void> {
    this.fixture.site.rooms.advance(ms);
    await this.each(async (ms) => {
      await stage.frame(ms);
      await roundTrip();
      await stage.settle();
    }, ms);
  }

  private each(inPage, argument?) {
    return Promise.all(this.phones.map(({ page }) => page.evaluate(inPage, argument)));
  }
}
