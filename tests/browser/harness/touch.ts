import type { CDPSession, Page } from "playwright-core";

export interface Point {
  x: number;
  y: number;
}

type Direction = "U" | "D" | "L" | "R";

const UNIT = { U: [0, -1], D: [0, 1], L: [-1, 0], R: [1, 0] };

export function toward({ x, y }: Point, direction: Direction, distance: number): Point {
  return { x: x + UNIT[direction][0] * distance, y: y + UNIT[direction][1] * distance };
}

/**
 * Runs in the page. The app tells a double tap, and a resting finger, by the times on its events.
 * So that the machine's speed has no say, each landing comes `pace.gap` ms after the last, and no
 * other time passes unless a test adds it to `pace.now`.
 */
export function installPace() {
  const pace = globalThis.pace = { now: 0, gap: 500 };
  for (const type of ["pointerdown", "pointermove", "pointerup", "pointercancel", "click"]) {
    addEventListener(type, (event) => {
      if (type === "pointerdown") pace.now += pace.gap;
      Object.defineProperty(event, "timeStamp", { value: pace.now });
    }, true);
  }
}

/** Real touch input, by way of the browser's own gesture handling. Fingers are numbered. */
export class Touchscreen {
  #cdp: CDPSession;
  #fingers = new Map<number, Point>();

  static async of(page: Page): Promise<Touchscreen> {
    return new Touchscreen(await page.context().newCDPSession(page));
  }

  private constructor(cdp: CDPSession) {
    this.#cdp = cdp;
  }

  async down(point: Point, finger = 0): Promise<void> {
    this.#fingers.set(finger, point);
    await this.#send("touchStart", this.#fingers);
  }

  move(to: Point, finger = 0, steps = 3): Promise<void> {
    return this.moveTogether({ [finger]: to }, steps);
  }

  /** Slides several fingers in the same events: `moveTogether({ 0: here, 1: there })`. */
  async moveTogether(targets: Record<number, Point>, steps = 3): Promise<void> {
    for (let left = steps; left > 0; left--) {
      for (const [finger, to] of Object.entries(targets)) {
        const { x, y } = this.#fingers.get(Number(finger))!;
        this.#fingers.set(Number(finger), { x: x + (to.x - x) / left, y: y + (to.y - y) / left });
      }
      await this.#send("touchMove", this.#fingers);
    }
  }

  async up(finger = 0): Promise<void> {
    const lifted = new Map([[finger, this.#fingers.get(finger)!]]);
    this.#fingers.delete(finger);
    await this.#send("touchEnd", lifted);
  }

  /** The system takes every finger away, as for an incoming call. */
  async cancel(): Promise<void> {
    this.#fingers.clear();
    await this.#send("touchCancel", this.#fingers);
  }

  async #send(type: `touch${"Start" | "Move" | "End" | "Cancel"}`, fingers: Map<number, Point>) {
    const touchPoints = [...fingers].map(([id, point]) => ({ id, ...point }));
    await this.#cdp.send("Input.dispatchTouchEvent", { type, touchPoints });
  }
}

/** One whole swipe, from the middle of the screen unless told otherwise. */
export async function swipe(
  page: Page,
  direction: Direction,
  { from, distance = 60 }: { from?: Point; distance?: number } = {},
): Promise<void> {
  const { width, height } = page.viewportSize()!;
  from ??= { x: width / 2, y: height / 2 };
  const screen = await Touchscreen.of(page);
  await screen.down(from);
  await screen.move(toward(from, direction, distance));
  await screen.up();
}
