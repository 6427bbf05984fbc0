import { createEngine, replayOf } from "../../core/game/create.ts";
import type { GameRecord } from "../../core/game/record.ts";
import { decodeRecord } from "../../core/game/record_text.ts";
import { newId } from "../data/id.ts";
import { Store } from "../data/store.ts";
import type { SavedGame, Series, Settings } from "../data/types.ts";
import { localDate } from "../platform/local_date.ts";
import { STORAGE } from "../text/storage.ts";
import { readQuery } from "./address.ts";
import { Keeper } from "./keeper.ts";
import { Match, type MatchEvent, type Pilot } from "./match.ts";
import { hasSamePlayers, optionsOf, type Plan, planFor, planLike } from "./plan.ts";

/** The pages of the menu. */
export type Page = "games" | "settings" | "scores" | "replays" | "daily" | "own" | "share";

const NOT_LOADED = "Part of the app did not load. Check the connection, then try again.";

/** One visit to the app: which game is on, what is open over it, and what must be saved. */
export class Session {
  /** Messages for the player. They wait for a break in play, and go when play starts again. */
  readonly notices = new Set<string>();
  readonly store: Store = new Store((problem) => this.say(problem));
  settings: Settings;
  /** Whether the address that opened the app still describes the game on screen. */
  linked = false;
  plan!: Plan;
  match!: Match;
  keeper!: Keeper;
  page?: Page;
  /** A record that is being watched in place of the match. */
  replay?: GameRecord;

  constructor(readonly tell: (event: MatchEvent) => void) {
    this.settings = this.store.settings;
  }

  get best(): number {
    return this.keeper.best;
  }

  get newBest(): boolean {
    return this.keeper.newBest;
  }

  /** Opens what a query asks for. A saved game is resumed if it fits, and otherwise stays saved. */
  open(query: string): void {
    this.openGame(query);
    this.linked = true;
  }

  private openGame(query: string): void {
    const saved = this.store.unfinished();
    try {
      const asked = readQuery(query, this.settings);
      if (asked) {
        const fits = saved.find(({ record, context }) =>
          asked.matches(decodeRecord(record).setup, context)
        );
        if (fits && this.resume(fits)) return;
        this.begin(asked.plan);
        if (saved.length > 0) this.say("Your unfinished game is kept in the menu.");
        return;
      }
    } catch (error) {
      this.say(`That link cannot be played: ${(error as Error).message}.`);
    }
    if (!saved[0] || !this.resume(saved[0])) this.begin(planFor("classic", this.settings));
  }

  /** Sets up a new game. Throws, and changes nothing, if the plan is impossible. */
  begin(plan: Plan, series?: Series): void {
    const { rival, daily, ghost, watch } = plan;
    const context = { id: newId(), rival, daily, ghost, assisted: watch, series };
    this.show(plan, new Keeper(this.store, createEngine(optionsOf(plan)), context));
    if (watch) this.match.start();
  }

  /** The same again, in place of the present game. */
  again(): void {
    const { match, plan, keeper } = this;
    // Yesterday's challenge would not count for today.
    if (plan.daily && plan.daily !== localDate()) return this.openPage("daily");
    if (!plan.daily && !plan.ghost && plan.options.seed !== undefined) {
      plan.options.seed = undefined;
      this.linked = false;
    }
    plan.watch &&= match.watching;
    this.begin(plan, keeper.series);
    if (!match.watching) this.keeper.replace(keeper);
    if (this.match.startsItself) this.match.start();
  }

  undoStartOver(): void {
    this.match.pause();
    const saved = this.keeper.undo();
    if (saved) this.resume(saved);
    else this.say(STORAGE.endedElsewhere);
  }

  /** Says whether the saved game could be opened. */
  resume(saved: SavedGame): boolean {
    try {
      const keeper = Keeper.open(this.store, saved);
      this.show(planLike(keeper.game.setup, keeper.context), keeper);
      return true;
    } catch (error) {
      this.say(STORAGE.cannotOpen((error as Error).message));
      return false;
    }
  }

  /** Until the first move, the board follows the screen when it is turned. */
  refit(): void {
    const { plan, match: { phase, game } } = this;
    if (phase === "ready" && optionsOf(plan).width !== game.setup.width) this.replan(plan);
  }

  /** Swaps a game that is not under way for another, behind whatever is open. */
  replan(plan: Plan): void {
    const { match, keeper, page, replay } = this;
    if (match.running || match.phase === "paused") return;
    const goesOn = hasSamePlayers(plan, this.plan);
    this.begin(plan, goesOn ? keeper.series : undefined);
    if (goesOn) this.keeper.replace(keeper);
    Object.assign(this, { page, replay });
  }

  openPage(page?: Page): void {
    this.match.pause();
    this.page = page;
    this.tell("change");
  }

  watch(record?: GameRecord): void {
    this.replay = record;
    this.openPage();
  }

  changeSettings(change: Partial<Settings> = {}): void {
    if (Object.keys(change).length > 0) this.store.changeSettings(change);
    this.settings = this.store.settings;
    if (!document.hidden) this.catchUp();
    this.tell("change");
  }

  say(notice: string): void {
    this.notices.add(notice);
    this.tell("change");
  }

  /** Loads a part of the app that the first screen does without. */
  async load<T>(loading: T | Promise<T>): Promise<T | undefined> {
    try {
      return await loading;
    } catch {
      this.say(NOT_LOADED);
    }
  }

  /** Leaves a screen whose code did not arrive, so that it cannot hold on to the controls. */
  failToLoad(): void {
    this.watch();
    this.say(NOT_LOADED);
  }

  /** Moves on to whatever another tab has made of this game, behind whatever is open. */
  private catchUp(): void {
    const { page, replay } = this;
    const later = this.keeper.elsewhere();
    if (later === "ended") {
      this.begin(this.plan);
      this.say(STORAGE.endedElsewhere);
    } else if (later) this.resume(later);
    Object.assign(this, { page, replay });
  }

  private show(plan: Plan, keeper: Keeper): void {
    const { game, context } = keeper;
    this.match?.pause();
    this.match?.pilot?.stop();
    if (plan !== this.plan) this.linked = false;
    const ghost = context.ghost ? replayOf(decodeRecord(context.ghost)) : undefined;
    const match = this.match = new Match(game, context, (event) => this.hear(event), ghost);
    this.plan = plan;
    this.keeper = keeper;
    this.page = this.replay = undefined;
    if (plan.watch || context.rival) this.callPilot(match, plan.watch);
    this.changeSettings();
  }

  private async callPilot(match: Match, watch?: boolean): Promise<void> {
    // The clock waits for the pilot, so that a slow network cannot run its snake into a wall.
    let pilot: Pilot = match.pilot = { advance() {}, stop() {}, route: watch ? [] : undefined };
    // Without its pilot the game cannot go on, so asking it to sends for the pilot again.
    const fail = () => {
      pilot.stop();
      pilot.advance = () => this.callPilot(match, watch);
      match.pause();
      this.say(NOT_LOADED);
    };
    try {
      const { createPilot } = await import("../bots/pilots.ts");
      if (pilot !== this.match.pilot) return;
      pilot = match.pilot = createPilot(match.game, match.context.rival, fail);
      this.tell("change");
    } catch {
      fail();
    }
  }

  private hear(event: MatchEvent): void {
    const { keeper, match: { phase, watching, pilot } } = this;
    keeper.clock(phase === "playing");
    if (event === "start") this.notices.clear();
    if ((event === "pause" || event === "save") && !watching) keeper.save();
    if (event === "start" || event === "save") this.catchUp();
    if (event === "end") {
      pilot?.stop();
      keeper.finish();
    }
    this.tell(event);
  }
}
