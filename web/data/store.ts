import type { Engine } from "../../core/game/engine.ts";
import type { Setup } from "../../core/game/options.ts";
import { encodeRecord } from "../../core/game/record_text.ts";
import type { GameContext, Result, Rival, SavedGame, Settings, Totals } from "./entries.ts";
import { contestOf, isWin, scoreOf, summarise } from "./scoring.ts";
import { type Backend, keyOf, Shelf } from "./shelf.ts";

export type { GameContext, Result, Rival, SavedGame, Settings, Totals };

/** How many unfinished games are kept, and how many recent ones. */
export const KEPT = 20;

const DEFAULTS: Settings = {
  theme: "auto",
  board: "medium",
  speed: "normal",
  twists: [],
  duel: "auto",
  sound: true,
  vibration: true,
  pad: "off",
  sensitivity: "normal",
  ownBoard: { width: "", height: "", food: "" },
};

/** Unlike `crypto.randomUUID`, this works on an insecure origin. */
export function newId(): string {
  return crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);
}

/**
 * What play reads and writes; the menu's lists are in history.ts. Each call reads storage afresh,
 * so other tabs' changes are never overwritten. No failure of storage throws: `onProblem` hears of
 * each kind once.
 */
export class Store {
  readonly shelf: Shelf;
  private lastStamp = 0;
  private hasAskedToPersist = false;

  constructor(onProblem: (message: string) => void, backend?: Backend) {
    this.shelf = new Shelf(onProblem, backend);
    addEventListener("storage", (event) => this.mendRace(event as StorageEvent));
  }

  get settings(): Settings {
    return { ...DEFAULTS, ...this.shelf.get("settings") };
  }

  changeSettings(change: Partial<Settings>): void {
    this.shelf.put("settings", "", { ...this.shelf.get("settings"), ...change });
  }

  /** The score to beat, or 0. With `daily`, it is the best of that date. */
  best(setup: Setup, rival?: Rival, daily?: string): number {
    return this.shelf.get("best", contestOf(summarise(setup), { rival, daily }))?.score ?? 0;
  }

  /** Newest first. */
  unfinished(): SavedGame[] {
    return this.shelf.list("game").sort((a, b) => b.savedAt - a.savedAt);
  }

  save(game: Engine, context: GameContext): void {
    const record = game.status === "playing" && this.recordOf(game);
    if (!record) return;
    const isNew = !this.shelf.get("game", context.id);
    if (isNew) {
      for (const old of this.unfinished().slice(KEPT - 1)) {
        this.discard(old.context.id);
      }
    }
    this.shelf.put("game", context.id, { context, record, savedAt: this.stamp() });
  }

  discard(id: string): void {
    this.shelf.remove("game", id);
  }

  /** Files a game that has ended. Call it once a game. */
  finish(game: Engine, context: GameContext): { newBest: boolean; best: number } {
    const { rival, daily, assisted } = context;
    const score = scoreOf(game, rival);
    const result: Result = {
      id: newId(),
      date: this.stamp(),
      setup: summarise(game.setup),
      score,
      context: { ...context, ghost: undefined },
      record: this.recordOf(game),
    };
    // In this order, full storage gives the saved game's room to the score before the replay.
    this.discard(context.id);
    const newBest = this.offerBest(result) && score > 0;
    if (!assisted) {
      this.addToTotals({ games: 1, score, wins: +isWin(game, rival), time: game.world.time });
    }
    if (result.record) {
      for (const { id } of this.recent().slice(KEPT - 1)) this.shelf.remove("recent", id);
      this.shelf.put("recent", result.id, result);
    }
    this.shelf.flush();
    this.askToPersist();
    return { newBest, best: this.best(game.setup, rival, daily) };
  }

  /** Keeps a result if it beats the best of its kind, and says whether it did. */
  offerBest(result: Result): boolean {
    const { setup, context, score } = result;
    const contest = contestOf(setup, context);
    // A daily score of 0 is kept, since it counts toward the streak.
    const toBeat = this.shelf.get("best", contest)?.score ?? (context.daily ? -1 : 0);
    if (!contest || context.assisted || score <= toBeat) return false;
    this.shelf.put("best", contest, result, { ...result, record: undefined });
    return true;
  }

  /** The last games, newest first. */
  recent(): Result[] {
    return this.shelf.list("recent").sort((a, b) => b.date - a.date);
  }

  private addToTotals(played: Totals): void {
    let device = this.shelf.get("device");
    if (!device) this.shelf.put("device", "", device = newId());
    const before = this.shelf.get("totals", device);
    for (const name of Object.keys(played) as (keyof Totals)[]) played[name] += before?.[name] ?? 0;
    this.shelf.put("totals", device, { device, ...played });
  }

  private recordOf(game: Engine): string | undefined {
    try {
      return encodeRecord(game.record());
    } catch {
      this.shelf.sayOnce("This game is too large to save or replay. Its score still counts.");
    }
  }

  /** The time, but never the same twice, so that entries sort in the order they were made. */
  private stamp(): number {
    return this.lastStamp = Math.max(Date.now(), this.lastStamp + 1);
  }

  /** Asks the browser not to evict the data. Some put that to the player, so it waits for a score. */
  askToPersist(): void {
    if (!this.hasAskedToPersist) navigator.storage?.persist?.().catch(() => {});
    this.hasAskedToPersist = true;
  }

  /** A tab sees another's write a moment late, so a lower best can land on a higher one. */
  private mendRace({ key, oldValue, newValue }: StorageEvent): void {
    if (!newValue || !key?.startsWith(keyOf("best"))) return;
    const replaced = this.shelf.read(key, this.shelf.unsaved.get(key) ?? oldValue)?.data;
    this.shelf.unsaved.delete(key);
    if (replaced) this.offerBest(replaced as Result);
  }
}
