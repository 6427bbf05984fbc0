// The way in to rooms. Their code needs a network anyway, so it is not stored for offline.
import { html, type TemplateResult } from "lit";
import { duelSeats } from "../play/plan.ts";
import { COMMON, GAME_NAMES } from "../text/app.ts";
import { APART } from "../text/together.ts";
import type { App, Screen } from "./app.ts";
import { page } from "./page.ts";

/** Each arrival tries afresh to fetch it. */
const arrivals = new WeakMap<object, Screen | undefined>();
let rooms: Screen | undefined;

export function togetherScreen(app: App): unknown {
  const { stop } = app.trail;
  if (!rooms && !arrivals.has(stop)) {
    arrivals.set(stop, undefined);
    import("./room/mod.ts").then(
      ({ roomScreen }) => rooms = roomScreen,
      async () => arrivals.set(stop, await isHostUp() ? outdated : unreachable),
    ).then(app.redraw);
  }
  return (rooms ?? arrivals.get(stop))?.(app);
}

/** If it is, then the files of this version have gone. The worker never stores its own script. */
function isHostUp(): Promise<boolean> {
  return fetch("sw.js", { cache: "no-store" }).then(({ ok }) => ok, () => false);
}

export function unreachable(app: App): TemplateResult {
  const retry = () => app.trail.show("together", app.trail.stop.address);
  return apart(app, APART.unreachable, APART.retry, retry);
}

export function outdated(app: App): TemplateResult {
  return apart(app, APART.outdated, COMMON.update, () => app.offline.applyUpdate());
}

/** Says why there is no room, and offers a remedy, and a game that needs no room. */
export function apart(
  app: App,
  why: string,
  remedy: string,
  act: () => void,
  first?: unknown,
): TemplateResult {
  return page(
    app,
    GAME_NAMES.together,
    html`
      <p class="empty" role="alert">${why}</p>
      ${first}
      <button class="primary" @click=${act}>${remedy}</button>
      <button @click=${() => playOnOneDevice(app)}>${APART.oneDevice}</button>
    `,
  );
}

/** Whoever came for a room has company. A line-up that already has people in it is kept. */
function playOnOneDevice(app: App): void {
  const people = duelSeats(app.settings).filter((seat) => seat === "person");
  if (people.length < 2) app.choose({ duel: "friend", party: [] });
  app.trail.branch("duel");
}
