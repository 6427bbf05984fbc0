import { rival } from "../../../core/bots/rival/mod.ts";
import { topScorer } from "../../../core/engine/judge.ts";
import type { Engine } from "../../../core/game/engine.ts";
import { actionOf, packCommand, stampOf } from "../../../core/game/record.ts";
import { encodeRecord } from "../../../core/game/record_text.ts";
import type { Player } from "../../../core/state/player.ts";
import type { Report, ReportOf } from "../../protocol/messages.ts";
import { Prediction } from "../../protocol/prediction.ts";
import type { Result, RivalLevel, Seat } from "../../protocol/room_state.ts";
import { Timeline } from "../../protocol/timeline.ts";
import { LIMITS } from "./limits.ts";

/** How often phones are told what is certain. A crash or the end is told at once. */
const SETTLE_EVERY_MS = 500;
/** A turn that has missed its beat by no more than this many is still better late than never. */
const LATE_BEATS = 2;

/** Rules one round. It is handed the time, and knows nothing of sockets. */
export class Referee {
  readonly timeline: Timeline;
  result?: Result;
  private toldAt = 0;
  private toldCrashes = 0;
  /** For each snake, the last beat for which a rival chose its way, and when the next one begins. */
  private readonly thoughts: { beat: number; next: number }[];

  constructor(
    readonly number: number,
    opening: Engine,
    readonly seats: Seat[],
    readonly startsAt: number,
    private readonly tell: (report: Report) => void,
  ) {
    this.timeline = new Timeline(opening);
    this.thoughts = seats.map(() => ({ beat: -1, next: 0 }));
  }

  get players(): Player[] {
    return this.timeline.certain.world.players;
  }

  /** All that a phone needs to take up the round. */
  describe(): ReportOf<"round"> {
    const { number, startsAt, seats, result, timeline: { certain, pending } } = this;
    const record = encodeRecord(certain.record());
    return { type: "round", number, startsAt, seats, record, pending, result };
  }

  /** Takes a person's command, and gives it back as it will be played, or nothing if it will not. */
  accept(player: number, command: number, now: number): number | undefined {
    const snake = this.players[player];
    const stamp = stampOf(command);
    const isTimely = stamp >= snake.beats - LATE_BEATS &&
      stamp <= beatsBy(snake, now - this.startsAt + LIMITS.forward);
    if (this.result || snake.out || !isTimely) return undefined;
    return this.queue(player, stamp, actionOf(command));
  }

  /** Makes certain all that no turn may be dated back to any more. */
  tick(now: number): void {
    if (this.result) return;
    const { world } = this.timeline.certain;
    this.timeline.settle(Math.floor(now - this.startsAt - LIMITS.back));
    if (world.status !== "playing") this.result = { winner: world.winner, called: false };
    const isDue = world.time >= this.toldAt + SETTLE_EVERY_MS;
    if (this.result || isDue || this.crashes > this.toldCrashes) this.tellSettled();
  }

  /** Stops the round where it stands. The best score among the living takes it. */
  call(): void {
    this.result = { winner: topScorer(this.players.filter(({ out }) => !out)), called: true };
    this.tellSettled();
  }

  /**
   * Lets a rival choose a snake's next move, if that is still to be done. It chooses as the beat
   * begins, so phones mostly hear of the turn before they show the move.
   */
  think(player: number, level: RivalLevel, now: number): void {
    const thought = this.thoughts[player];
    const time = now - this.startsAt;
    if (this.result || time < thought.next || this.players[player].out) return;
    const prediction = new Prediction(this.timeline);
    prediction.runUntil(time);
    const { world } = prediction.game;
    const { beats, steering, timer } = world.players[player];
    thought.next = timer.due;
    if (beats <= thought.beat || steering.upcoming !== steering.heading) return;
    thought.beat = beats;
    const { rules } = this.timeline.certain.world;
    const heading = rival({ ...world, rules }, player, level)();
    if (heading === steering.heading) return;
    this.tell({ type: "turn", player, command: this.queue(player, beats, heading) });
  }

  private get crashes(): number {
    return this.players.reduce((count, { crash }) => count + (crash ? 1 : 0), 0);
  }

  /** No command goes before what is certain, or before one that its snake already has. */
  private queue(player: number, stamp: number, action: number): number {
    const pending = this.timeline.pending[player];
    const earliest = Math.max(this.players[player].beats, stampOf(pending.at(-1) ?? 0));
    const command = packCommand(Math.max(stamp, earliest), action);
    pending.push(command);
    return command;
  }

  private tellSettled(): void {
    const { certain } = this.timeline;
    this.toldAt = certain.world.time;
    this.toldCrashes = this.crashes;
    this.tell({ type: "settled", time: this.toldAt, hash: certain.hash(), result: this.result });
  }
}

/** How often a snake will have been due by `time`, if it keeps its pace. */
function beatsBy({ beats, timer: { since, due } }: Player, time: number): number {
  return beats + Math.max(0, Math.floor((time - since) / (due - since)));
}
