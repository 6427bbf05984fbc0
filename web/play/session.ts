import type { Mode } from "../../core/rules/catalog.ts";
import type { Store } from "../data/store.ts";
import type { SavedGame, Series } from "../data/types.ts";
import { cannotPlay, NOT_LOADED } from "../text/app.ts";
import { STORAGE } from "../text/storage.ts";
import type { Keeper } from "./keeper.ts";
import { fetched, NotLoaded } from "./fetched.ts";
import type { MatchEvent } from "./match.ts";
import { followsSheet, hasSamePlayers, isPlain, type Plan, planAfter, planFor } from "./plan.ts";
import type { Makings, Round } from "./round.ts";
import { championOf } from "./series.ts";

export interface SessionListener {
  hear(event: MatchEvent): void;
  /** Something for the player to read. */
  say(notice: string): void;
  /** Fetches what it takes to show a game. It may reject. */
  prepare(makings: Makings): Promise<unknown>;
}

// Home does without all that it takes to play, and plain Classic without most of it.
const loadRound = () => fetched(import("./first_round.ts"));
const loadMakings = () => fetched(import("./makings.ts"));

/** Which game is on: begins, resumes and replaces rounds, and has each saved as it goes. */
export class Session {
  round?: Round;
  /** The plan that an address asked for. The address describes a round only while it has that plan. */
  linked?: Plan;
  /** The next round of an undecided match. It is saved at once, so that the tally is never lost. */
  private waiting?: Promise<Keeper | undefined>;
  /** Getting a game ready takes a moment, and the latest request is the one that counts. */
  private requests = 0;

  constructor(private readonly store: Store, private readonly listener: SessionListener) {}

  /** These three say whether the game came on. If it could not, the player has been told why. */
  begin(plan: Plan): Promise<boolean> {
    return this.open(this.make(plan));
  }

  /** "Again" will follow `plan` if one is given, and otherwise what the game's sheet shows now. */
  resume(saved: SavedGame, plan?: Plan): Promise<boolean> {
    return this.open(
      loadMakings().then(({ makeSaved }) => makeSaved(this.store, saved)).then((makings) => {
        const { mode } = makings.plan.options;
        plan ??= followsSheet(makings.plan) ? this.sheetPlan(mode) : makings.plan;
        return { ...makings, plan };
      }),
    );
  }

  /** The next game of the plan, in place of the present one. */
  async again(): Promise<boolean> {
    const { match, plan } = this.round!;
    const isOn = await this.replace(planAfter(plan, match.watching));
    const next = this.round!.match;
    if (isOn && match.phase === "ended" && next.startsItself) next.go();
    return isOn;
  }

  /** A game that has been discarded must not stay on, or it would be saved again. */
  forget(id: string): void {
    if (this.round?.keeper.context.id !== id) return;
    this.round.match.stop();
    this.round = undefined;
  }

  async undoStartOver(): Promise<void> {
    const { match, keeper, plan } = this.round!;
    match.pause();
    const saved = keeper.undo();
    if (saved) await this.resume(saved, plan);
    else this.listener.say(STORAGE.endedElsewhere);
  }

  /** A game's options have changed. They apply from its next game, or now if it has not begun. */
  followOptions(mode: Mode): void {
    const { round } = this;
    if (round?.plan.options.mode !== mode) return;
    const { daily, ghost, watch, own } = round.plan;
    if (!(daily || ghost || watch || own)) this.replan(round, this.sheetPlan(mode));
  }

  /** The same for a typed board, whose sheet now shows `plan`. */
  followOwnBoard(plan: Plan): void {
    if (this.round?.plan.own) this.replan(this.round, plan);
  }

  /** Until the first move, a stock board is made anew to suit the screen. Later, its view turns. */
  followScreen(): void {
    const { round } = this;
    if (!round?.followScreen()) return;
    if (round.match.phase === "ready" && round.turned && round.plan.turns) this.replace(round.plan);
    this.listener.hear({ type: "change" });
  }

  /** Moves on to whatever another tab has made of this game. */
  catchUp(): void {
    const { round } = this;
    const later = round?.keeper.elsewhere();
    if (!round || !later) return;
    round.match.stop();
    if (later !== "ended") return void this.resume(later, round.plan);
    this.begin(round.plan);
    this.listener.say(STORAGE.endedElsewhere);
  }

  private replan(round: Round, plan: Plan): void {
    round.plan = plan;
    if (round.match.phase === "ready") this.replace(plan);
  }

  private sheetPlan(mode: Mode): Plan {
    return planFor(mode, this.store.settings);
  }

  private async replace(plan: Plan): Promise<boolean> {
    const { round, waiting } = this;
    const { keeper, match } = round!;
    const making = this.makeNext(round!, plan);
    if (!await this.open(making)) return false;
    const earlier = await waiting ?? keeper;
    // Under other players a tally means nothing, so an unfinished match stays saved as it is.
    const isOtherMatch = !!earlier.context.series && earlier.game.instants === 0 &&
      !hasSamePlayers(plan, { options: keeper.game.setup, rival: keeper.context.rival });
    if (!match.watching && !isOtherMatch) (await making).keeper.replace(earlier);
    this.listener.hear({ type: "change" });
    return true;
  }

  private makeNext({ keeper, game, seating }: Round, plan: Plan): Promise<Makings> {
    const goesOn = hasSamePlayers(plan, { options: game.setup, rival: keeper.context.rival });
    const levels = game.world.players.map(({ level }) => level);
    const series = goesOn ? { wins: [], draws: 0, ...keeper.series, levels } : undefined;
    return this.make(plan, series, seating);
  }

  private async make(plan: Plan, series?: Series, seating?: number[]): Promise<Makings> {
    if (isPlain(plan)) return (await loadRound()).makePlain(this.store, plan);
    return (await loadMakings()).makeNew(this.store, plan, series, seating);
  }

  private async open(making: Promise<Makings>): Promise<boolean> {
    const request = ++this.requests;
    const { listener } = this;
    try {
      const makings = await making;
      const [{ Round }] = await Promise.all([loadRound(), fetched(listener.prepare(makings))]);
      if (request !== this.requests) return false;
      this.round?.match.stop();
      this.waiting = undefined;
      const round: Round = this.round = new Round(makings, (event) => this.hear(round, event));
      if (makings.plan.watch) {
        round.match.rate = this.store.settings.watchRate;
        round.match.go();
      }
      listener.hear({ type: "change" });
      return true;
    } catch (error) {
      listener.say(
        error instanceof NotLoaded ? NOT_LOADED : cannotPlay((error as Error).message),
      );
      return false;
    }
  }

  private hear(round: Round, event: MatchEvent): void {
    const { keeper, match } = round;
    const { type } = event;
    keeper.clock(match.phase === "playing");
    if ((type === "pause" || type === "save") && !match.watching) keeper.save();
    if (type === "ended") this.finish(round);
    if (type === "failed") this.listener.say(NOT_LOADED);
    if (round !== this.round) return;
    this.listener.hear(event);
    if (type === "start" || type === "save") this.catchUp();
  }

  private finish(round: Round): void {
    const { keeper, game, plan } = round;
    keeper.finish();
    if (!keeper.series || championOf(keeper.series) !== undefined) return;
    const options = { ...game.setup, seed: undefined };
    const same = { ...plan, options, rival: keeper.context.rival, target: keeper.series.target };
    this.waiting = this.makeNext(round, same).then(({ keeper }) => {
      keeper.save();
      return keeper;
    }, () => undefined);
  }
}
