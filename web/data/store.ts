import { challengeOn } from "../../core/game/daily_version.ts";
import type { Engine } from "../../core/game/engine.ts";
import type { Setup } from "../../core/game/options.ts";
import { encodeRecord, timeOf } from "../../core/game/record_writer.ts";
import { STORAGE } from "../text/storage.ts";
import { DEFAULT_SETTINGS } from "./defaults.ts";
import { newId } from "./id.ts";
import { addToTotals } from "./own_counter.ts";
import type * as Reader from "./reader.ts";
import {
  beats,
  contestOf,
  dailyContest,
  eatenIn,
  interimId,
  isInterim,
  isWin,
  roundsOf,
  scoreOf,
  summarise,
} from "./scoring.ts";
import { type Backend, REPLAYS, Shelf } from "./shelf.ts";
import type { Best, GameContext, Result, SavedGame, Settings } from "./types.ts";

/** How many recent games are kept, and how many unfinished ones before the empty ones go. */
export const KEPT = 20;
/** How many finished games are remembered, so that an old copy of one cannot be played again. */
const REMEMBERED = 200;
/** A game of fewer instants is played again in a few milliseconds, and needs no checkpoint. */
export const LONG_GAME = 2000;

/**
 * What play reads and writes; the menu's lists are in history.ts. Each call reads storage afresh,
 * so other tabs' changes are never overwritten. No failure of storage throws: `onProblem` hears of
 * each kind once.
 */
export class Store {
  readonly shelf: Shelf;
  #reader?: typeof Reader;
  readonly tab = newId();
  #lastStamp = 0;
  #hasAskedToPersist = false;

  constructor(onProblem: (message: string) => void, backend?: Backend) {
    this.shelf = new Shelf(onProblem, backend);
    addEventListener("storage", (event) => this.#reader?.mend(this.shelf, event as StorageEvent));
  }

  /** Until it has a reader, a store knows only what it has written itself. */
  learn(reader: typeof Reader): void {
    this.#reader = reader;
    this.shelf.readEntry = reader.readEntry;
    this.shelf.rankOf = reader.rankEntry;
    this.shelf.writeOver = reader.writeOver;
    this.shelf.flush();
  }

  get hasReader(): boolean {
    return !!this.#reader;
  }

  get isEmpty(): boolean {
    return this.shelf.keys("snake:").length === 0;
  }

  get settings(): Settings {
    return this.#reader?.readSettings(this.shelf) ?? DEFAULT_SETTINGS;
  }

  /** Only once it has its reader. */
  changeSettings(change: Partial<Settings>): void {
    this.#reader!.changeSettings(this.shelf, change);
  }

  /** The score to beat, or 0. For a daily challenge, it is the best of that date. */
  best(setup: Setup, context: Omit<GameContext, "id"> = {}): number {
    return this.bestOf(setup, context)?.score ?? 0;
  }

  bestOf(setup: Setup, context: Omit<GameContext, "id">): Best | undefined {
    return this.shelf.get("best", contestOf(summarise(setup), context));
  }

  /** The best of the challenge that is dealt on a date, if it has been played. */
  dailyResult(date: string): Best | undefined {
    return this.shelf.get("best", dailyContest(challengeOn(date)));
  }

  /** Newest first. */
  unfinished(): SavedGame[] {
    return this.shelf.names("game").flatMap((id) => this.saved(id) ?? [])
      .sort((a, b) => b.savedAt - a.savedAt);
  }

  saved(id: string): SavedGame | undefined {
    const saved = this.shelf.get("game", id);
    if (!saved || this.shelf.get("ended", id)) return;
    // Release 1.0 drops the series when it saves.
    const series = this.shelf.get("series", id);
    if (series) saved.context.series = series;
    return saved;
  }

  /** Unknown until there is a reader, when the only save can be that of the game being played. */
  setupOf({ record }: SavedGame): Setup | undefined {
    return this.#reader?.decodeRecord(record).setup;
  }

  /** The save of this game, if another tab has taken it past `time`. */
  savedAfter(id: string, time: number): SavedGame | undefined {
    const saved = this.saved(id);
    return saved && timeOf(saved.record) > time ? saved : undefined;
  }

  /** Whether any tab has finished this game. Release 1.0 leaves only the replay as a sign. */
  hasEnded(id: string): boolean {
    if (this.shelf.get("ended", id)) return true;
    return !this.shelf.get("game", id) && this.recent().some(({ context }) => context.id === id);
  }

  /** Saves a game in progress, and any best that it has shown. Returns this copy of the game. */
  save(game: Engine, context: GameContext, played = game.world.time): SavedGame | undefined {
    if (game.status !== "playing") return;
    const result = this.#resultOf(game, context);
    const { record, score, date } = result;
    if (game.setup.players === 1 && score > 0) this.#offerBest(result);
    if (!record) return;
    const saved: SavedGame = { context, record, savedAt: date, score, played };
    if (game.instants >= LONG_GAME) saved.checkpoint = this.#reader?.checkpointOf(game);
    this.keep(saved);
    return saved;
  }

  /** Stores a save, or brings back a discarded one, unless the game is further on or has ended. */
  keep(saved: SavedGame): void {
    const { id, series } = saved.context;
    if (this.hasEnded(id)) return;
    if (!this.saved(id)) this.#dropEmptyGames();
    this.shelf.put("game", id, saved);
    if (series && !this.shelf.get("series", id)) this.shelf.put("series", id, series);
  }

  /** Removes a game, unless it has gone further than this copy of it. */
  discard({ context: { id }, record }: SavedGame): void {
    if (!this.savedAfter(id, timeOf(record))) this.#removeGame(id);
  }

  /**
   * Files a game that has ended after `played` ms of real time. A copy of a game that has ended
   * before, or is further on in another tab, can set a best but does not count as a game.
   */
  finish(
    game: Engine,
    context: GameContext,
    played = game.world.time,
  ): { newBest: boolean; best: number } {
    const { shelf } = this;
    const { id, assisted } = context;
    const result = this.#resultOf(game, context);
    const counts = !this.hasEnded(id) && !this.savedAfter(id, game.world.time);
    // In this order, full storage gives the saved game's room to the score before the replay.
    if (counts) this.#noteEnd(id, result.date);
    const newBest = this.#offerBest(result) && result.score > 0;
    if (counts) {
      const totals = { games: 1, score: eatenIn(game, context), wins: +isWin(game, context) };
      if (!assisted) addToTotals(shelf, this.tab, { ...totals, time: played }, this.#reader);
      this.addToRecent(result);
    }
    shelf.flush();
    this.askToPersist();
    return { newBest, best: this.best(game.setup, context) };
  }

  /** The last games, newest first. */
  recent(): Result[] {
    return this.shelf.list("recent").sort((a, b) => b.date - a.date);
  }

  /** Asks the browser not to evict the data. Some put that to the player, so it waits for a score. */
  askToPersist(): void {
    if (!this.#hasAskedToPersist) navigator.storage?.persist?.().catch(() => {});
    this.#hasAskedToPersist = true;
  }

  /** Keeps a result if it is the best of its kind, and says whether it did. */
  #offerBest(result: Result): boolean {
    const { setup, context, score, record } = result;
    const contest = contestOf(setup, context);
    const held = this.shelf.get("best", contest);
    const endsOwnBest = !isInterim(result) && held?.id === interimId(context, score);
    if (!beats(result, held) && !endsOwnBest) return false;
    this.shelf.put("best", contest, { ...result, record: undefined });
    if (record) this.shelf.fit("best", contest, result, REPLAYS);
    return true;
  }

  #noteEnd(id: string, date: number): void {
    const { shelf } = this;
    this.#removeGame(id);
    const ended = shelf.names("ended").map((name) => ({ name, at: shelf.get("ended", name) ?? 0 }));
    for (const { name } of ended.sort((a, b) => b.at - a.at).slice(REMEMBERED - 1)) {
      shelf.remove("ended", name);
    }
    shelf.put("ended", id, date);
  }

  /** Keeps a replay, in place of the oldest. */
  addToRecent(result: Result): void {
    const { shelf } = this;
    if (!result.record) return;
    for (const { id } of this.recent().slice(KEPT - 1)) shelf.remove("recent", id);
    shelf.put("recent", result.id, result);
  }

  /**
   * Makes way for one more game. A game with a point or a round in it is never pushed out, and nor
   * is one of release 1.0, which does not say.
   */
  #dropEmptyGames(): void {
    const games = this.unfinished();
    let excess = games.length + 1 - KEPT;
    for (const saved of games.reverse()) {
      if (excess <= 0) return;
      if (saved.score !== 0 || roundsOf(saved.context.series) > 0) continue;
      this.#removeGame(saved.context.id);
      excess--;
    }
  }

  #removeGame(id: string): void {
    this.shelf.remove("game", id);
    this.shelf.remove("series", id);
  }

  #resultOf(game: Engine, context: GameContext): Result {
    const score = scoreOf(game, context);
    return {
      id: game.status === "playing" ? interimId(context, score) : newId(),
      date: this.#stamp(),
      setup: summarise(game.setup),
      score,
      context: { ...context, ghost: undefined },
      record: this.#recordOf(game),
    };
  }

  #recordOf(game: Engine): string | undefined {
    try {
      return encodeRecord(game.record());
    } catch {
      this.shelf.sayOnce(STORAGE.tooLarge);
    }
  }

  /** The time, but never the same twice, so that entries sort in the order they were made. */
  #stamp(): number {
    return this.#lastStamp = Math.max(Date.now(), this.#lastStamp + 1);
  }
}
