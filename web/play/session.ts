import { createEngine } from "../../core/game/create.ts";
import type { Engine } from "../../core/game/engine.ts";
import type { GameRecord } from "../../core/game/record.ts";
import { decodeRecord } from "../../core/game/record_text.ts";
import { replayOf } from "../../core/game/create.ts";
import { restore } from "../../core/game/create.ts";
import type { GameContext, SavedGame, Settings } from "../data/entries.ts";
import { newId, Store } from "../data/store.ts";
import { localDate } from "../platform/local_date.ts";
import { readQuery } from "./address.ts";
import { Match, type MatchEvent, type Pilot } from "./match.ts";
import { optionsOf, type Plan, planFor, planLike } from "./plan.ts";

/** The pages of the menu. */
export type Page = "games" | "settings" | "scores" | "replays" | "daily" | "own" | "share";

const NOT_LOADED = "Part of the app did not load. Check the connection, then reload the page.";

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
  best = 0;
  newBest = false;
  /** Rounds of this Duel won by each player, then the draws. */
  tally = [0, 0, 0];
  page?: Page;
  /** A record that is being watched in place of the match. */
  replay?: GameRecord;

  constructor(readonly tell: (event: MatchEvent) => void) {
    this.settings = this.store.settings;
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
  begin(plan: Plan): void {
    const { rival, daily, ghost, watch } = plan;
    const context = { id: newId(), rival, daily, ghost, assisted: watch };
    this.show(plan, createEngine(optionsOf(plan)), context);
    if (watch) this.match.start();
  }

  /** The same again, in place of the present game. */
  again(): void {
    const { match, plan } = this;
    // Yesterday's challenge would not count for today.
    if (plan.daily && plan.daily !== localDate()) return this.openPage("daily");
    if (!plan.daily && !plan.ghost && plan.options.seed !== undefined) {
      plan.options.seed = undefined;
      this.linked = false;
    }
    plan.watch &&= match.watching;
    this.begin(plan);
    this.store.discard(match.context.id);
    if (this.match.startsItself) this.match.start();
  }

  /** Says whether the saved game could be opened. */
  resume({ record, context }: SavedGame): boolean {
    try {
      const game = restore(decodeRecord(record));
      this.show(planLike(game.setup, context), game, context);
      return true;
    } catch (error) {
      this.say(`A saved game cannot be opened: ${(error as Error).message}.`);
      return false;
    }
  }

  /** Until the first move, the board follows the screen when it is turned. */
  refit(): void {
    if (optionsOf(this.plan).width !== this.match.game.setup.width) this.replan(this.plan);
  }

  /** Swaps a game that has not started for another, behind whatever is open. */
  replan(plan: Plan): void {
    const { match, page, replay } = this;
    if (match.phase !== "ready") return;
    this.begin(plan);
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
    const { game, context } = this.match;
    this.best = this.store.best(game.setup, context.rival, context.daily);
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

  private show(plan: Plan, game: Engine, context: GameContext): void {
    this.match?.pause();
    this.match?.pilot?.stop();
    if (plan !== this.plan) {
      this.tally = [0, 0, 0];
      this.linked = false;
    }
    const ghost = context.ghost ? replayOf(decodeRecord(context.ghost)) : undefined;
    const match = this.match = new Match(game, context, (event) => this.hear(event), ghost);
    this.plan = plan;
    this.newBest = false;
    this.page = this.replay = undefined;
    if (plan.watch || context.rival) this.callPilot(match, plan.watch);
    this.changeSettings();
  }

  private async callPilot(match: Match, watch?: boolean): Promise<void> {
    // The clock waits for the pilot, so that a slow network cannot run its snake into a wall.
    let pilot: Pilot = match.pilot = { advance() {}, stop() {}, route: watch ? [] : undefined };
    // Without its pilot the game cannot go on, and says so each time that it is asked to.
    const fail = () => {
      pilot.advance = fail;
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
    const { game, context, watching, pilot } = this.match;
    if (event === "start") this.notices.clear();
    if ((event === "pause" || event === "save") && !watching && game.instants > 0) {
      this.store.save(game, context);
    }
    if (event === "end") {
      pilot?.stop();
      Object.assign(this, this.store.finish(game, context));
      if (game.status === "over") this.tally[game.winner ?? 2]++;
    }
    this.tell(event);
  }
}
