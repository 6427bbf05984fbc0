import { headingOf, NONE } from "../../core/base/grid.ts";
import type { Engine } from "../../core/game/engine.ts";
import type { Replay } from "../../core/game/replay.ts";
import type { Direction } from "../../core/mod.ts";
import { totalEaten } from "../../core/state/world.ts";
import type { GameContext } from "../data/types.ts";
import type { Show, View } from "../paint/view.ts";

export type Phase = "ready" | "countdown" | "playing" | "paused" | "ended";

/** What a match tells its owner. Each also means that the screen's text may have changed. */
export type MatchEvent = "change" | "start" | "pause" | "count" | "turn" | "eat" | "save" | "end";

/** A computer player, which runs the game's clock so that it can steer between the moves. */
export interface Pilot {
  advance(ms: number): void;
  stop(): void;
  /** Only the autopilot has these: the cells it means to visit, and its speed-up. */
  route?: readonly number[];
  rate?: number;
}

/** A longer gap between frames pauses the game. A shorter hitch is mostly skipped, never caught up. */
const STALL_MS = 1000;
export const LONGEST_FRAME_MS = 100;
/** The length of each count of 3-2-1. */
const OPENING_BEAT_MS = 700;
const RESUMING_BEAT_MS = 400;
const SAVE_EVERY_MS = 3000;
/** The crash is left in view this long, which also lets a last frantic key go by unheard. */
const LINGER_MS = 650;

/** One game as it is played: its phases, and who may steer. It knows nothing of the page. */
export class Match implements Show {
  phase: Phase;
  pilot?: Pilot;
  /** How many commands have been given, taken or not. */
  inputs = 0;
  /** What the raced game came to in the end. */
  readonly ghostScore?: number;
  private beat = RESUMING_BEAT_MS;
  /** What is left of the countdown, or of the wait before the result. */
  private wait = 0;
  private unsaved = 0;

  constructor(
    readonly game: Engine,
    readonly context: GameContext,
    private readonly tell: (event: MatchEvent) => void,
    readonly ghost?: Replay,
  ) {
    this.phase = game.status !== "playing" ? "ended" : game.world.time > 0 ? "paused" : "ready";
    ghost?.seek(Infinity);
    this.ghostScore = ghost?.game.world.players[0].score;
    ghost?.seek(game.world.time);
  }

  /** How many people steer. With one, every seat is theirs. */
  get people(): number {
    return this.context.rival ? 1 : this.game.setup.players;
  }

  get running(): boolean {
    return this.phase === "playing" || this.phase === "countdown";
  }

  get watching(): boolean {
    return this.pilot?.route !== undefined;
  }

  get stepping(): boolean {
    return this.game.setup.speed === "step";
  }

  /** Snakes that open with a heading need only a signal to go, and then get a countdown. */
  get startsItself(): boolean {
    return this.game.world.players[0].steering.heading !== NONE;
  }

  /** The number that the countdown shows. */
  get count(): number {
    return Math.ceil(this.wait / this.beat);
  }

  get showsResult(): boolean {
    return this.phase === "ended" && this.wait <= 0;
  }

  get view(): View {
    const { game, stepping, phase } = this;
    const aiming = phase === "ready" || phase === "countdown";
    return { game, stepping, aiming, ghost: this.ghost?.game, route: this.pilot?.route };
  }

  steer(seat: number, direction: Direction): void {
    const { game } = this;
    const heading = headingOf(direction);
    const index = this.playerAt(seat);
    const { snake, steering } = game.world.players[index];
    this.noteInput();
    if (this.phase === "ready") {
      if (this.startsItself) return this.start();
      const { board } = game.world;
      if (board.stops(board.next(snake.head, heading))) return;
      this.start();
    }
    if (!this.running) return;
    if (this.watching) return this.takeOver();
    if (game.command(index, heading)) this.tell("turn");
    if (this.stepping && steering.upcoming === heading) this.play(() => game.step());
  }

  changeSpeed(seat: number, by: 1 | -1): void {
    if (this.phase === "paused") return;
    this.game.changeSpeed(this.playerAt(seat), by);
    this.noteInput();
  }

  start(): void {
    if (this.phase !== "ready") return;
    if (this.startsItself) this.countDown(OPENING_BEAT_MS);
    else this.phase = "playing";
    this.tell("start");
  }

  pause(): void {
    if (!this.running) return;
    this.phase = "paused";
    this.tell("pause");
  }

  resume(): void {
    if (this.phase !== "paused") return;
    if (this.stepping || this.watching) this.phase = "playing";
    else this.countDown(RESUMING_BEAT_MS);
    this.tell("start");
  }

  /** Hands the snake from the autopilot to the viewer. */
  takeOver(): void {
    this.pilot?.stop();
    this.pilot = undefined;
    this.countDown(OPENING_BEAT_MS);
  }

  tick(elapsed: number): boolean {
    if (elapsed > STALL_MS && !this.stepping) this.pause();
    const ms = Math.min(elapsed, LONGEST_FRAME_MS);
    if (this.phase === "playing") {
      if (!this.stepping) this.play(() => (this.pilot ?? this.game).advance(ms), ms);
    } else if (this.phase !== "paused" && this.wait > 0) this.waitOut(ms);
    return this.phase === "playing" ? !this.stepping : this.phase !== "paused" && this.wait > 0;
  }

  private noteInput(): void {
    this.inputs++;
    // The survivor of a Duel may still be playing, and would dismiss the result unread.
    if (this.game.status === "over") this.wait = LINGER_MS;
    this.tell("change");
  }

  private playerAt(seat: number): number {
    return this.people === 2 ? seat : 0;
  }

  private countDown(beat: number): void {
    this.phase = "countdown";
    this.beat = beat;
    this.wait = 3 * beat;
    this.tell("count");
  }

  private waitOut(ms: number): void {
    const { count, phase } = this;
    this.wait -= ms;
    if (this.wait <= 0 && phase === "countdown") this.phase = "playing";
    if (phase === "countdown" && this.count !== count) this.tell("count");
    else if (this.wait <= 0) this.tell("change");
  }

  /** Runs the game on and reports what came of it. With no `ms`, it is saved at once. */
  private play(run: () => void, ms = SAVE_EVERY_MS): void {
    const { game } = this;
    const [instants, score] = [game.instants, totalEaten(game.world)];
    run();
    this.ghost?.seek(game.world.time);
    if (totalEaten(game.world) > score) this.tell("eat");
    if (game.status !== "playing") {
      this.phase = "ended";
      this.wait = LINGER_MS;
      this.tell("end");
    } else if ((this.unsaved += ms) >= SAVE_EVERY_MS) {
      this.unsaved = 0;
      this.tell("save");
    } else if (game.instants > instants) this.tell("change");
  }
}
