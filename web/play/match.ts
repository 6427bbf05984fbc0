import { type Heading, NONE } from "../../core/base/grid.ts";
import { nextInstant } from "../../core/engine/instant.ts";
import type { Engine } from "../../core/game/engine.ts";
import type { Replay } from "../../core/game/replay.ts";
import type { GameEvent } from "../../core/state/journal.ts";
import { Clock, type Ticking } from "./clock.ts";
import type { Controller, Seat, Seater } from "./controller.ts";
import { Person } from "./person.ts";

export type Phase = "ready" | "countdown" | "playing" | "paused" | "ended";

/** The engine's events and the match's own. Each also means that the screen may have changed. */
export type MatchEvent =
  | GameEvent
  | {
    type:
      | "change"
      | "start"
      | "pause"
      | "count"
      | "go"
      | "result"
      | "turn"
      | "nudge"
      | "save"
      | "failed";
  };

/** The length of each count of 3-2-1. */
export const OPENING_BEAT_MS = 700;
const RESUMING_BEAT_MS = 400;
const SAVE_EVERY_MS = 3000;
const HURRIED_RATE = 100;
/** The end is left in view this long, which also lets a last frantic key go by unheard. */
export const LINGER_MS = 900;
/** More than the engine's own allowance for rounding, so that it never moves behind our back. */
const ROUNDING = 1e-5;

/** One game as it is played: its phases, its clock and its seats. It knows nothing of the page. */
export class Match implements Ticking {
  phase: Phase;
  /** How many times as fast as life it runs. */
  rate = 1;
  /** By player. */
  readonly controllers: Controller[];
  /** The latest try at starting that led nowhere: toward a wall, or with NONE, a tap. */
  nudge = { count: 0, player: 0, heading: NONE };
  /** How many turns have been asked for, taken or not. */
  inputs = 0;
  readonly #clock = new Clock(this);
  readonly #news: () => GameEvent[];
  #beat = RESUMING_BEAT_MS;
  /** What is left of the countdown, or of the wait before the result. */
  #wait = 0;
  #unsaved = 0;

  /** A player that `seaters` leaves out is a person. */
  constructor(
    readonly game: Engine,
    seaters: readonly (Seater | undefined)[],
    private readonly listener: (event: MatchEvent) => void,
    readonly ghost?: Replay,
  ) {
    this.phase = game.status !== "playing" ? "ended" : game.world.time > 0 ? "paused" : "ready";
    this.#news = game.world.journal.reader();
    this.controllers = Array.from(
      { length: game.setup.players },
      (_, index) => seaters[index]?.(this.#seat(index)) ?? new Person(this.#seat(index)),
    );
    ghost?.seek(game.world.time);
  }

  /** The players that people steer. */
  get people(): number[] {
    return this.controllers.flatMap((controller, player) =>
      controller instanceof Person ? [player] : []
    );
  }

  get watching(): boolean {
    return this.people.length === 0;
  }

  /** Every person's snake is out, and the bots play on. */
  get isLeftToBots(): boolean {
    return !this.watching && this.people.every((player) => this.game.world.players[player].out);
  }

  get canHurry(): boolean {
    return this.phase === "playing" && this.rate === 1 && this.isLeftToBots;
  }

  get stepping(): boolean {
    return this.game.setup.speed === "step";
  }

  get inPlay(): boolean {
    return this.phase === "playing" || this.phase === "countdown";
  }

  /** Whether time is passing, for the game or for a wait. */
  get running(): boolean {
    return this.phase === "playing" ? !this.stepping : this.phase !== "paused" && this.#wait > 0;
  }

  /**
   * Snakes that open with a heading need only a signal to go, and then get a countdown. A level goes
   * with its first swipe, so that a retry takes no time.
   */
  get startsItself(): boolean {
    return this.game.world.players[0].steering.heading !== NONE && !this.game.setup.level;
  }

  /** The number that the countdown shows. */
  get count(): number {
    return Math.ceil(this.#wait / this.#beat);
  }

  get showsResult(): boolean {
    return this.phase === "ended" && this.#wait <= 0;
  }

  /** Paused or over, with a panel that takes the input. */
  get isStopped(): boolean {
    return this.phase === "paused" || this.showsResult;
  }

  /** The ways in which a snake can move without meeting a wall or its own neck. */
  openWays(player: number): Heading[] {
    const { board, players } = this.game.world;
    const [head, neck] = players[player].snake.cells();
    return [0, 1, 2, 3].filter((way) => {
      const cell = board.next(head, way);
      return !board.stops(cell) && cell !== neck;
    });
  }

  steer(player: number, heading: Heading): void {
    if (this.phase === "paused" || this.phase === "ended") return;
    if (this.watching) this.takeOver();
    const person = this.controllers[player];
    if (!(person instanceof Person)) return;
    this.inputs++;
    if (this.phase === "ready" && !this.startsItself && !this.openWays(player).includes(heading)) {
      return this.#balk(heading);
    }
    this.#start();
    const { steering, timer } = this.game.world.players[player];
    // At Step speed, any input takes a snake on where the ground carries it.
    if (this.stepping && steering.carried) heading = steering.upcoming;
    const isTaken = this.phase === "countdown" ? person.aim(heading) : person.turn(heading);
    this.#tell(isTaken ? "turn" : "change");
    if (!this.stepping || steering.upcoming !== heading) return;
    this.game.runUntil(timer.due);
    this.#report(SAVE_EVERY_MS);
  }

  changeSpeed(player: number, by: 1 | -1): void {
    const person = this.controllers[player];
    if (this.phase === "paused" || !(person instanceof Person)) return;
    if (person.changeSpeed(by)) this.#tell("change");
  }

  /** A signal to go that names no direction. A snake that needs one asks for it. */
  go(): void {
    if (this.phase !== "ready") return;
    if (this.startsItself || this.watching) this.#start();
    else this.#balk(NONE);
  }

  pause(): void {
    if (!this.inPlay) return;
    this.phase = "paused";
    this.#tell("pause");
  }

  resume(): void {
    if (this.phase !== "paused") return;
    if (this.stepping || this.watching) this.phase = "playing";
    else this.#countDown(RESUMING_BEAT_MS);
    this.#tell("start");
  }

  /** A survivor who is still pressing buttons would dismiss a result that took their place. */
  holdResult(): void {
    const isContest = this.controllers.length > 1;
    if (isContest && this.phase === "ended" && this.#wait > 0) this.#wait = LINGER_MS;
  }

  hurry(): void {
    if (!this.canHurry) return;
    this.rate = HURRIED_RATE;
    this.#tell("change");
  }

  /** Hands the first snake from its bot to the viewer. */
  takeOver(): void {
    this.controllers[0].stop?.();
    this.controllers[0] = new Person(this.#seat(0));
    this.rate = 1;
    this.#countDown(OPENING_BEAT_MS);
  }

  /** For good: the match is leaving the screen. */
  stop(): void {
    this.pause();
    for (const controller of this.controllers) controller.stop?.();
  }

  stalled(): void {
    this.pause();
  }

  tick(ms: number): void {
    if (this.phase !== "playing") return this.#waitOut(ms);
    const { instants } = this.game;
    this.#advance(ms * this.rate);
    for (const controller of this.controllers) controller.afterFrame?.();
    this.#report(ms, this.game.instants > instants);
  }

  #seat(player: number): Seat {
    const { game } = this;
    const fail = () => {
      this.pause();
      this.#tell("failed");
    };
    return { game, player, give: (action) => game.command(player, action), fail };
  }

  #start(): void {
    if (this.phase !== "ready") return;
    if (this.startsItself) this.#countDown(OPENING_BEAT_MS);
    else this.phase = "playing";
    this.#tell("start");
  }

  #balk(heading: Heading): void {
    this.nudge = { count: this.nudge.count + 1, player: 0, heading };
    this.#tell("nudge");
  }

  #countDown(beat: number): void {
    this.phase = "countdown";
    this.#beat = beat;
    this.#wait = 3 * beat;
    this.#tell("count");
  }

  #waitOut(ms: number): void {
    const { count, phase } = this;
    this.#wait -= ms;
    if (this.count === count) return;
    if (phase === "countdown" && this.#wait <= 0) this.phase = "playing";
    if (phase === "countdown") this.#tell(this.#wait > 0 ? "count" : "go");
    else if (this.#wait <= 0) this.#tell("result");
  }

  /** Runs the game one instant at a time, so that every controller can steer between any two. */
  #advance(ms: number): void {
    const { game, controllers } = this;
    while (ms > 0 && game.status === "playing" && controllers.every(({ ready }) => ready)) {
      const time = nextInstant(game.world);
      const untilThen = time - game.world.time - game.fraction;
      if (ms < untilThen - ROUNDING) return game.advance(ms);
      ms -= untilThen;
      for (const controller of controllers) controller.beforeInstant?.(time);
      game.step();
      for (const controller of controllers) controller.afterInstant?.();
    }
  }

  /** Passes on what the last `ms` of play have brought. */
  #report(ms: number, hasMoved = true): void {
    const { game } = this;
    this.ghost?.seek(game.world.time);
    if (game.status !== "playing") {
      this.phase = "ended";
      this.#wait = LINGER_MS;
      this.stop();
    }
    for (const event of this.#news()) this.listener(event);
    if (this.phase === "playing" && (this.#unsaved += ms) >= SAVE_EVERY_MS) {
      this.#unsaved = 0;
      this.#tell("save");
    } else if (hasMoved) this.#tell("change");
  }

  #tell(type: Exclude<MatchEvent, GameEvent>["type"]): void {
    this.#clock.wind();
    this.listener({ type });
  }
}
