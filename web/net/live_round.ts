import { restore } from "../../core/game/create.ts";
import type { Engine } from "../../core/game/engine.ts";
import { packCommand } from "../../core/game/record.ts";
import { decodeRecord } from "../../core/game/record_text.ts";
import type { ReportOf } from "../protocol/messages.ts";
import { Prediction } from "../protocol/prediction.ts";
import type { Result, Seat } from "../protocol/room_state.ts";
import { Timeline } from "../protocol/timeline.ts";
import { ShownGame } from "./shown_game.ts";

/** With no word from the server, the game is guessed this far and then stands still. */
const LONGEST_GUESS_MS = 3000;

/** What a round needs of its room. */
export interface Surroundings {
  /** The server's time. */
  now(): number;
  isConnected(): boolean;
  send(command: number): void;
}

/** One round on a phone. It runs ahead of what is certain, and is played again when news comes. */
export class LiveRound {
  readonly number: number;
  readonly seats: Seat[];
  result?: Result;
  private readonly startsAt: number;
  private readonly shown: ShownGame;
  private timeline: Timeline;
  private prediction!: Prediction;
  private passOnNews!: () => void;
  /** This phone's commands that the server has yet to answer. */
  private unanswered: number[] = [];

  /** `player` is this phone's snake. Without one, it watches. */
  constructor(
    report: ReportOf<"round">,
    readonly id: string,
    readonly player: number | undefined,
    private readonly room: Surroundings,
  ) {
    this.number = report.number;
    this.seats = report.seats;
    this.startsAt = report.startsAt;
    this.result = report.result;
    this.timeline = timelineOf(report);
    this.shown = new ShownGame(this.certain);
    this.rollBack();
  }

  /** The predicted game. Whatever it holds of crashes and of the end is certain. */
  get game(): Engine {
    return this.shown.game;
  }

  get certain(): Engine {
    return this.timeline.certain;
  }

  /** The milliseconds that are left of the countdown. */
  get wait(): number {
    return this.game.world.time > 0 ? 0 : Math.max(0, this.startsAt - this.room.now());
  }

  /** Brings the game up to the present. Call it on every frame. */
  update(): void {
    const furthest = this.certain.world.time + LONGEST_GUESS_MS;
    if (!this.result) this.predict(Math.min(this.room.now() - this.startsAt, furthest));
  }

  /** Gives this phone's snake one of a record's actions at once, and says whether it took effect. */
  give(action: number): boolean {
    const { player, room } = this;
    if (player === undefined || this.result || !room.isConnected()) return false;
    const { game } = this.prediction;
    if (!game.command(player, action)) return false;
    const command = packCommand(game.stamp(player), action);
    this.unanswered.push(command);
    room.send(command);
    return true;
  }

  hearTurn({ player, command }: ReportOf<"turn">): void {
    this.timeline.pending[player].push(command);
    this.rollBack();
  }

  hearAnswer({ command }: ReportOf<"answer">): void {
    const sent = this.unanswered.shift();
    if (command !== undefined) this.timeline.pending[this.player!].push(command);
    if (command !== sent) this.rollBack();
  }

  /** Says whether this phone agrees with the server. If not, it announces nothing until repaired. */
  settle({ time, hash, result }: ReportOf<"settled">): boolean {
    const { certain, pending } = this.timeline;
    const trial = new Timeline(certain.clone(), structuredClone(pending));
    trial.settle(time);
    if (trial.certain.hash() !== hash) return false;
    this.timeline.settle(time, this.shown.listenTo(certain));
    this.conclude(result);
    this.shown.forgetUntil(time);
    return true;
  }

  /** Starts again from the server's record. */
  repair(report: ReportOf<"round">): void {
    const before = this.certain.world.players;
    this.timeline = timelineOf(report);
    const { players, time } = this.certain.world;
    for (const { index: player, crash } of players) {
      const isNews = crash && !before[player].crash;
      if (isNews) this.shown.tell({ type: "crashed", player, cause: crash.cause }, time);
    }
    this.conclude(report.result);
  }

  /** A new socket will not answer what was sent on the old one. Its record says what arrived. */
  forgetUnanswered(): void {
    this.unanswered = [];
  }

  private conclude(result?: Result): void {
    const hasEnded = result && !this.result;
    this.result = result;
    this.rollBack();
    if (hasEnded) this.shown.tell({ type: "ended" }, this.certain.world.time);
  }

  private rollBack(): void {
    const { certain, game, result } = this;
    if (result) return this.shown.show(certain, { status: "over", winner: result.winner });
    const pending = this.timeline.pending.map((commands, player) =>
      player === this.player ? [...commands, ...this.unanswered] : commands
    );
    this.prediction = new Prediction({ certain, pending });
    this.passOnNews = this.shown.listenTo(this.prediction.game);
    this.predict(game.world.time + game.fraction);
  }

  private predict(time: number): void {
    this.prediction.runUntil(time, this.passOnNews);
    this.shown.show(this.prediction.game);
  }
}

function timelineOf({ record, pending }: ReportOf<"round">): Timeline {
  return new Timeline(restore(decodeRecord(record)), pending);
}
