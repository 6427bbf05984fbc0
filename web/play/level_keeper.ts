import { reachFeat } from "../data/feats.ts";
import { noteWin } from "../data/levels.ts";
import { starsOf } from "../data/stars.ts";
import type { SavedGame } from "../data/types.ts";
import { Keeper } from "./keeper.ts";

/** For each level, at any speed, the tries on this visit that fell short of three stars. */
const setbacks = new Map<string, number>();

/** Keeps a level's game as any other, and what winning it earns. A draft leaves no game behind. */
export class LevelKeeper extends Keeper {
  /** The stars that this game has added to the Journey's. */
  gained = 0;

  get setbacks(): number {
    return setbacks.get(this.context.level!.id) ?? this.earlierSetbacks();
  }

  override save(): SavedGame | undefined {
    return this.context.level!.source === "draft" ? undefined : super.save();
  }

  override finish(): void {
    const { store, game, context } = this;
    const { source, id } = context.level!;
    const { stars } = game.world.notes;
    if (stars < 3) this.countSetback();
    if (source === "journey") this.gained = Math.max(0, stars - starsOf(store, id));
    // In this order, full storage has room for the stars before the replay.
    if (this.gained > 0) store.shelf.put("stars", id, stars);
    if (source !== "journey") noteWin(store, id, game);
    if (stars > 0 && (source === "draft" || source === "shelf")) reachFeat(store, "author");
    if (stars > 0 && source === "received") reachFeat(store, "guest");
    if (source !== "draft") super.finish();
    if (this.gained > 0) this.keepReplay();
  }

  override replace(earlier: Keeper): void {
    super.replace(earlier);
    if (earlier.game.status === "playing" && earlier.game.instants > 0) this.countSetback();
  }

  /** Those of other visits, as far as the recent games tell. */
  private earlierSetbacks(): number {
    const { store, context: { level } } = this;
    if (starsOf(store, level!.id) === 3) return 0;
    return store.recent().filter(({ context }) => context.level?.id === level!.id).length;
  }

  private countSetback(): void {
    setbacks.set(this.context.level!.id, this.setbacks + 1);
  }

  /** Quick retries would soon push a level's best run out of the recent games. */
  private keepReplay(): void {
    const { store, context: { id, level } } = this;
    const run = store.recent().find(({ context }) => context.id === id);
    const earlier = store.shelf.list("kept")
      .filter(({ context }) =>
        context.level?.source === "journey" && context.level.id === level!.id
      );
    if (!run || !store.shelf.fit("kept", run.id, run)) return;
    for (const result of earlier) store.shelf.remove("kept", result.id);
  }
}
