import { nextInstant } from "../../core/engine/instant.ts";
import { replayOf } from "../../core/game/create.ts";
import type { Engine } from "../../core/game/engine.ts";
import type { GameRecord } from "../../core/game/record.ts";
import type { Replay } from "../../core/game/replay.ts";
import type { Show, View } from "../paint/view.ts";
import { Clock, type Ticking } from "./clock.ts";
import { misfits } from "./orientation.ts";

/** A replay with the controls of a video. */
export class Playback implements Show, Ticking {
  running = true;
  rate = 1;
  /** The game as it stands at the end of the record. */
  readonly end: Engine;
  /** Runs ahead of the game's own clock by a fraction of a millisecond. */
  private time = 0;
  private readonly replay: Replay;
  private readonly clock = new Clock(this);

  constructor(readonly record: GameRecord, private readonly onChange: () => void) {
    // Playing it through once also leaves the checkpoints that make seeking quick.
    this.replay = replayOf(record);
    this.replay.seek(Infinity);
    this.end = this.game.clone();
    this.replay.seek(0);
    this.clock.wind();
  }

  get game(): Engine {
    return this.replay.game;
  }

  get view(): View {
    return { game: this.game, stepping: !this.running, turned: this.turned };
  }

  /** A Duel may have been played on any screen, and its board has no right way up. */
  get turned(): boolean {
    const { setup } = this.game;
    return setup.mode === "duel" && misfits(setup);
  }

  get finished(): boolean {
    return this.replay.finished;
  }

  tick(ms: number): void {
    const { instants } = this.game;
    this.replay.seek(this.time += ms * this.rate);
    this.running = !this.finished;
    if (!this.running || this.game.instants > instants) this.onChange();
  }

  toggle(): void {
    this.running = !this.running;
    this.seek(this.finished ? 0 : this.time);
  }

  /** Pauses at a time. */
  scrub(time: number): void {
    this.running = false;
    this.seek(time);
  }

  /** Pauses one move on, or one move back. */
  step(by: 1 | -1): void {
    const { status, world } = this.game;
    const timers = [...world.players, ...world.movers].map(({ timer }) => timer.since);
    const lastMove = status === "playing" ? Math.max(...timers) : world.time;
    this.scrub(by > 0 ? nextInstant(world) : lastMove - 1);
  }

  private seek(time: number): void {
    this.replay.seek(time);
    this.time = this.game.world.time;
    this.clock.wind();
    this.onChange();
  }
}
