import type { Engine } from "../../core/game/engine.ts";
import { isInterim, roundsOf } from "../data/scoring.ts";
import type { Store } from "../data/store.ts";
import type { GameContext, SavedGame, Series } from "../data/types.ts";

/** A longer silence is a sleeping device or a player who has walked away, and not play. */
const LONGEST_GAP_MS = 30_000;

/** All that one game needs of storage, from its start to its result. */
export class Keeper {
  /** The score to beat, and once the game has ended, the best. */
  best: number;
  newBest = false;
  /** The rounds so far, with this one once it has ended. A game for one has none. */
  series?: Series;
  /** Real time in play, in milliseconds. */
  played = 0;
  private playingSince?: number;
  /** Whether other tabs can have a copy. */
  private isSaved = false;
  /** The game that this one started over from. */
  private replaced?: SavedGame;

  /** Takes up a saved game, whose record has been played out as `game`. */
  static open(store: Store, { context, played }: SavedGame, game: Engine): Keeper {
    const keeper = new this(store, game, context);
    keeper.played = played ?? keeper.game.world.time;
    keeper.isSaved = true;
    return keeper;
  }

  constructor(
    protected readonly store: Store,
    readonly game: Engine,
    readonly context: GameContext,
  ) {
    const { players } = game.setup;
    this.best = store.best(game.setup, context);
    if (players > 1) this.series = context.series ?? { wins: Array(players).fill(0), draws: 0 };
  }

  get canUndo(): boolean {
    return !!this.replaced;
  }

  /** Counts the time in play. Call it at every move, and whenever play starts or stops. */
  clock(isPlaying: boolean, now = performance.now()): void {
    this.played += Math.min(now - (this.playingSince ?? now), LONGEST_GAP_MS);
    this.playingSince = isPlaying ? now : undefined;
  }

  /** Saves the game and any best that it has shown, if there is anything to save. */
  save(): SavedGame | undefined {
    const { store, game, context } = this;
    if (game.instants === 0 && roundsOf(context.series) === 0) return;
    this.isSaved = true;
    return store.save(game, context, Math.round(this.played));
  }

  /** Files the result. Call it once, when the game has ended. */
  finish(): void {
    const { store, game, context, series } = this;
    Object.assign(this, store.finish(game, context, Math.round(this.played)));
    if (!series || game.status !== "over") return;
    const wins = series.wins.map((won, player) => won + Number(player === game.winner));
    this.series = { ...series, wins, draws: series.draws + Number(game.winner === null) };
  }

  /** Makes this new game take the place of another. If that one was under way, `undo` has it. */
  replace(earlier: Keeper): void {
    const dropped = earlier.drop();
    // Starting over twice by accident must not lose the way back.
    const hadBegun = earlier.game.instants > 0;
    this.replaced = hadBegun ? dropped : earlier.replaced;
    this.readBest();
    this.save();
  }

  /** Makes this game take the place of another, with no way back. */
  succeed(earlier: Keeper): void {
    earlier.drop();
    this.save();
  }

  /** Brings back the game that this one replaced, for `Keeper.open`, unless it has since ended. */
  undo(): SavedGame | undefined {
    const { store, replaced } = this;
    if (!replaced) return;
    this.forgetUndo();
    store.keep(replaced);
    const saved = store.saved(replaced.context.id);
    if (saved && this.game.instants === 0) this.drop();
    return saved;
  }

  forgetUndo(): void {
    this.replaced = undefined;
  }

  /**
   * Reads what other tabs have done. If one has played this game further or to its end, this copy
   * is out of date, and the caller should move on.
   */
  elsewhere(): SavedGame | "ended" | undefined {
    const { store, game, context } = this;
    this.readBest();
    if (!this.isSaved || game.status !== "playing") return;
    return store.hasEnded(context.id) ? "ended" : store.savedAfter(context.id, game.world.time);
  }

  /** A game does not compete with the best that it has set itself along the way. */
  private readBest(): void {
    const best = this.store.bestOf(this.game.setup, this.context);
    const isOwn = best && isInterim(best) && best.context.id === this.context.id;
    if (!isOwn) this.best = best?.score ?? 0;
  }

  /** Takes the game out of storage, keeping its best, and returns it. */
  private drop(): SavedGame | undefined {
    const saved = this.save();
    if (saved) this.store.discard(saved);
    return saved;
  }
}
