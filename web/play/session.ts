import type { Store } from "../data/store.ts";
import type { SavedGame, Series } from "../data/types.ts";
import { cannotPlay, NOT_LOADED } from "../text/app.ts";
import { STORAGE } from "../text/storage.ts";
import { fetched, NotLoaded } from "./fetched.ts";
import type { MatchEvent } from "./match.ts";
import { isPlain, type Plan } from "./plan.ts";
import type { Makings, Round } from "./round.ts";
import type { Sequels } from "./sequels.ts";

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
const loadSequels = () => import("./sequels.ts");

/** Which game is on: begins and resumes rounds, and has each saved as it goes. */
export class Session {
  round?: Round;
  /** The plan that an address asked for. The address describes a round only while it has that plan. */
  linked?: Plan;
  #loadedSequels?: Sequels;
  /** Getting a game ready takes a moment, and the latest request is the one that counts. */
  #requests = 0;

  constructor(readonly store: Store, readonly listener: SessionListener) {}

  /** These two say whether the game came on. If it could not, the player has been told why. */
  begin(plan: Plan): Promise<boolean> {
    return this.open(this.make(plan));
  }

  /** "Again" will follow `plan` if one is given, and otherwise what the game's sheet shows now. */
  resume(saved: SavedGame, plan?: Plan): Promise<boolean> {
    return this.open(loadMakings().then(({ makeSaved }) => makeSaved(this.store, saved, plan)));
  }

  /** Goes on from the present round. If that part cannot be had, the player is told. */
  async goOn<T>(how: (sequels: Sequels) => T): Promise<T | undefined> {
    const part = this.#loadedSequels ? undefined : await loadSequels().catch(() => {});
    if (part) this.#loadedSequels ??= new part.Sequels(this);
    if (this.#loadedSequels) return how(this.#loadedSequels);
    this.listener.say(NOT_LOADED);
  }

  /** A game that has been discarded must not stay on, or it would be saved again. */
  forget(id: string): void {
    if (this.round?.keeper.context.id !== id) return;
    this.round.match.stop();
    this.round = undefined;
  }

  /** Until the first move, a stock board is made anew to suit the screen. Later, its view turns. */
  followScreen(): void {
    const { round } = this;
    if (!round?.followScreen()) return;
    if (round.match.phase === "ready" && round.turned && round.plan.turns) {
      this.goOn((sequels) => sequels.replace(round.plan));
    }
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

  async make(plan: Plan, series?: Series, seating?: number[]): Promise<Makings> {
    if (isPlain(plan)) return (await loadRound()).makePlain(this.store, plan);
    return (await loadMakings()).makeNew(this.store, plan, series, seating);
  }

  /** Puts a game on, once it is ready. */
  async open(making: Promise<Makings>): Promise<boolean> {
    const request = ++this.#requests;
    const { listener } = this;
    try {
      const makings = await making;
      const [{ Round }] = await Promise.all([loadRound(), fetched(listener.prepare(makings))]);
      if (request !== this.#requests) return false;
      this.round?.match.stop();
      const round: Round = this.round = new Round(makings, (event) => this.#hear(round, event));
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

  #hear(round: Round, event: MatchEvent): void {
    const { keeper, match } = round;
    const { type } = event;
    keeper.clock(match.phase === "playing");
    if ((type === "pause" || type === "save") && !match.watching) keeper.save();
    if (type === "ended") keeper.finish();
    if (type === "ended" && keeper.series) this.goOn((sequels) => sequels.keepTally(round));
    // Fetched now, "again" is there by the time that it is wanted.
    if (type === "start") loadSequels().catch(() => {});
    if (type === "failed") this.listener.say(NOT_LOADED);
    if (round !== this.round) return;
    this.listener.hear(event);
    if (type === "start" || type === "save") this.catchUp();
  }
}
