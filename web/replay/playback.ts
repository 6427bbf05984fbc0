import { nextInstant } from "../../core/engine/instant.ts";
import type { Engine } from "../../core/game/engine.ts";
import type { GameRecord } from "../../core/game/record.ts";
import type { Replay } from "../../core/game/replay.ts";
import { replayOf } from "../../core/game/create.ts";
import type { Show, View } from "../paint/view.ts";
import { LONGEST_FRAME_MS } from "../play/match.ts";

/** A replay with the controls of a video. */
export class Playback implements Show {
  playing = true;
  rate = 1;
  /** Runs ahead of the game's own clock by a fraction of a millisecond. */
  private time = 0;
  private readonly replay: Replay;

  constructor(readonly record: GameRecord, private readonly onChange: () => void) {
    this.replay = replayOf(record);
  }

  get game(): Engine {
    return this.replay.game;
  }

  get view(): View {
    return { game: this.game, stepping: !this.playing };
  }

  tick(ms: number): boolean {
    if (!this.playing) return false;
    const { instants } = this.game;
    this.replay.seek(this.time += Math.min(ms, LONGEST_FRAME_MS) * this.rate);
    this.playing = !this.replay.finished;
    if (!this.playing || this.game.instants > instants) this.onChange();
    return this.playing;
  }

  toggle(): void {
    const restart = this.replay.finished;
    this.playing = !this.playing;
    this.seek(restart ? 0 : this.time);
  }

  seek(time: number): void {
    this.replay.seek(time);
    this.time = this.game.world.time;
    this.onChange();
  }

  /** Pauses one move on, or one move back. */
  step(by: 1 | -1): void {
    const { status, world } = this.game;
    const timers = [...world.players, ...world.movers].map(({ timer }) => timer.since);
    const lastMove = status === "playing" ? Math.max(...timers) : world.time;
    this.playing = false;
    this.seek(by > 0 ? nextInstant(world) : lastMove - 1);
  }
}
