import { checkWhole, refuse } from "../base/check.ts";
import { type Direction, headingOf } from "../base/grid.ts";
import { nextInstant, playInstant } from "../engine/instant.ts";
import type { Player } from "../state/player.ts";
import type { World } from "../state/world.ts";
import type { Game, Snapshot } from "./game.ts";
import type { Setup } from "./options.ts";
import {
  CommandLog,
  FASTER,
  type GameRecord,
  packCommand,
  RECORD_VERSION,
  SLOWER,
} from "./record.ts";
import { takeSnapshot } from "./snapshot.ts";

/** Lets sixty frames of 1000 / 60 ms come to a whole second, in spite of rounding. */
const ROUNDING = 1e-6;

/** Runs a world by the rules it was handed, and records the commands it is given. */
export class Engine implements Game {
  status: Game["status"] = "playing";
  winner: number | null = null;
  instants = 0;
  /** The part of a millisecond that `advance` has been given and not yet used. */
  fraction = 0;
  private readonly log = new CommandLog();

  constructor(readonly world: World, readonly setup: Setup) {
    // A 1 × 1 board is full before the first move.
    if (world.board.room === 1) this.status = "won";
  }

  steer(player: number, direction: Direction): void {
    this.command(this.checkPlayer(player), headingOf(direction));
  }

  changeSpeed(player: number, by: 1 | -1): void {
    if (by !== 1 && by !== -1) refuse("by", "1 or -1", by);
    this.command(this.checkPlayer(player), by === 1 ? FASTER : SLOWER);
  }

  /** Applies a heading, FASTER or SLOWER, and says whether it took effect. */
  command(index: number, action: number): boolean {
    const player = this.world.players[index];
    if (!player || this.status !== "playing") return false;
    const accepted = action < FASTER
      ? player.steering.offer(action, player.snake.length === 1)
      : action <= SLOWER && this.shiftLevel(player, action === FASTER ? 1 : -1);
    if (accepted) this.log.push(packCommand(this.instants, index, action));
    return accepted;
  }

  step(): void {
    this.stepIfDueBy(Infinity);
  }

  /** Runs the next instant if it falls no later than `time`, and says whether it did. */
  stepIfDueBy(time: number): boolean {
    const { world } = this;
    const next = nextInstant(world);
    if (this.status !== "playing" || next > time) return false;
    world.time = next;
    this.fraction = 0;
    this.instants++;
    if (!playInstant(world)) this.judgeCrash();
    else if (world.rules.isWon(world)) this.status = "won";
    return true;
  }

  advance(ms: number): void {
    if (!(Number.isFinite(ms) && ms >= 0)) refuse("ms", "a finite number of 0 or more", ms);
    if (this.world.speed === "step") return;
    const span = this.fraction + ms;
    const whole = Math.floor(span + ROUNDING);
    this.runUntil(this.world.time + whole);
    if (this.status === "playing") this.fraction = span - whole;
  }

  /** Brings the clock to `time`, or to the end of the game if that comes first. */
  runUntil(time: number): void {
    while (this.stepIfDueBy(time));
    if (this.status === "playing") this.world.time = time;
  }

  snapshot(): Snapshot {
    return takeSnapshot(this.world, this.winner);
  }

  record(): GameRecord {
    const { setup, instants, world: { time } } = this;
    return { version: RECORD_VERSION, setup, instants, time, commands: this.log.view() };
  }

  private checkPlayer(player: number): number {
    return checkWhole("player", player, 0, this.world.players.length - 1);
  }

  private shiftLevel(player: Player, by: number): boolean {
    const exists = player.level + by in this.world.rules.levels;
    if (exists) player.level += by;
    return exists;
  }

  private judgeCrash(): void {
    const [first, second] = this.world.players;
    this.status = second ? "over" : "lost";
    if (!second) return;
    if (!first.crash || !second.crash) this.winner = first.crash ? 1 : 0;
    else if (first.score !== second.score) this.winner = first.score > second.score ? 0 : 1;
  }
}
