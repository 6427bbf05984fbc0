import type { GameRecord } from "../../core/game/record.ts";
import { Store } from "../data/store.ts";
import type { Settings } from "../data/types.ts";
import { loadArt } from "../paint/load.ts";
import type { Look } from "../paint/look.ts";
import { watchInstalling } from "../platform/install.ts";
import { Parts } from "../platform/parts.ts";
import { Trail } from "../platform/trail.ts";
import type { MatchEvent } from "../play/match.ts";
import { planFor } from "../play/plan.ts";
import type { Makings, Round } from "../play/round.ts";
import { Session } from "../play/session.ts";
import type { App, ScreenName } from "../screens/app.ts";
import { NOT_LOADED } from "../text/app.ts";
import { SCREENS } from "./screens.ts";
import { Wardrobe } from "./wardrobe.ts";

/** The parts of the app, wired to each other. */
export class AppState implements App {
  readonly notices = new Set<string>();
  readonly store: Store = new Store((problem) => this.say(problem));
  settings: Settings = this.store.settings;
  isSettled = false;
  readonly trail = new Trail<ScreenName>("home", () => this.#onTravel());
  /** Until `comforts.ts` has started the real thing. */
  offline: App["offline"] = { state: "pending", updateWaiting: false, applyUpdate() {} };
  readonly installer = watchInstalling(() => this.redraw());
  readonly session: Session = new Session(this.store, {
    hear: (event) => this.#hear(event),
    say: (notice) => this.say(notice),
    prepare: (makings) => this.#prepare(makings),
  });
  replay?: GameRecord;
  sharing?: GameRecord;
  visit?: App["visit"];
  sound?: App["sound"];
  /** Whoever else wants to hear of the events of the round on screen. */
  onEvent?: (event: MatchEvent, round: Round) => void;
  readonly wardrobe = new Wardrobe(() => this.redraw());
  readonly #parts = new Parts(() => this.redraw(), (load) => this.#failToLoad(load));

  /** `redraw` settles when the page has been drawn. */
  constructor(readonly redraw: () => Promise<unknown>) {}

  /** Reads what is stored, if anything is, and puts the look on. */
  async start(): Promise<void> {
    // A game that was left will be wanted next.
    if (this.store.shelf.names("game").length > 0) this.preload(() => import("../play/makings.ts"));
    if (!this.store.isEmpty) await this.#fetchReader();
    this.settings = this.store.settings;
    this.wardrobe.follow(this.settings);
  }

  get look(): Look {
    return this.wardrobe.look;
  }

  choose(change?: Partial<Settings>): void {
    if (!this.store.hasReader) {
      return void this.#fetchReader().then(() => this.store.hasReader && this.choose(change));
    }
    if (change) this.store.changeSettings(change);
    const before = this.settings;
    this.settings = this.store.settings;
    this.wardrobe.follow(this.settings);
    if (!change) this.#followOthers(before);
    this.redraw();
  }

  say(notice: string): void {
    this.notices.add(notice);
    this.redraw();
  }

  part<T>(load: () => T | Promise<T>): T | undefined {
    return this.#parts.get(load);
  }

  preload(load: () => unknown): Promise<unknown> {
    return this.#parts.load(load).catch(() => {});
  }

  /** Another tab or an import may have changed the game on screen, or its options. */
  #followOthers(before: Settings): void {
    const { session, settings } = this;
    const mode = session.round?.plan.options.mode;
    if (!document.hidden) session.catchUp();
    if (mode && JSON.stringify(planFor(mode, before)) !== JSON.stringify(planFor(mode, settings))) {
      session.goOn((sequels) => sequels.followOptions(mode));
    }
  }

  #fetchReader(): Promise<void> {
    return import("../data/reader.ts").then(
      (reader) => this.store.learn(reader),
      () => this.say(NOT_LOADED),
    );
  }

  #onTravel(): void {
    if (this.trail.screen !== "play") this.session.round?.match.pause();
    this.visit?.followTrail();
    this.redraw();
  }

  #hear(event: MatchEvent): void {
    const { round, linked } = this.session;
    if (!round) return;
    // Otherwise a reload would go back to the link's game instead of the one in progress.
    const hasMovedOn = round.plan !== linked || (event.type === "ended" && round.keeper.series);
    if (hasMovedOn) this.trail.forgetAddress("play");
    if (event.type === "start") {
      this.notices.clear();
      const { own, daily, ghost, watch, level, options } = round.plan;
      const last = level ? "journey" : own ? "own" : daily ? "daily" : options.mode;
      const isAside = ghost || watch || (level && level.source !== "journey");
      if (!isAside && last !== this.settings.last) this.choose({ last });
    }
    this.onEvent?.(event, round);
    // Drawing a result is too much to add to a frame.
    if (event.type === "result") setTimeout(this.redraw);
    else this.redraw();
  }

  /** A game comes on only with all that it takes to show it, so that it never plays unseen. */
  async #prepare({ keeper: { game, context }, ghost, plan }: Makings): Promise<unknown> {
    const [{ faceLoader, loadDock }] = await Promise.all([
      import("../screens/play/mod.ts"),
      this.#parts.load(SCREENS.play),
      this.wardrobe.ready,
    ]);
    const view = { game, ghost: ghost?.game, route: plan.watch ? [] : undefined };
    const isDocked = plan.watch || game.setup.speed === "step" || this.settings.pad !== "off";
    return Promise.all([
      this.#parts.load(faceLoader(game.setup.mode, context)),
      isDocked && this.#parts.load(loadDock),
      loadArt(view, this.look),
    ]);
  }

  /** A screen does without its extras. One that cannot be shown gives way to the one before. */
  #failToLoad(load: unknown): void {
    const { trail, session } = this;
    if (load === SCREENS[trail.screen]) {
      if (trail.screen === "home" && session.round) trail.show("play");
      else trail.back();
    }
    this.say(NOT_LOADED);
  }
}
