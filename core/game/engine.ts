import { checkWhole, refuse } from "../base/check.ts";
import { type Direction, headingOf } from "../base/grid.ts";
import { nextInstant, playInstant } from "../engine/instant.ts";
import { copyWorld } from "../state/copy.ts";
import { hashWorld } from "../state/hash.ts";
import type { Player } from "../state/player.ts";
import type { Status, World } from "../state/world.ts";
import { boardText } from "./board_text.ts";
import { CommandLog } from "./command_log.ts";
import type { Game, GameEvent, Move, Snapshot } from "./game.ts";
import { movesOf } from "./moves.ts";
import type { Setup } from "./options.ts";
import { type Credits, FASTER, type GameRecord, packCommand, RETRACT, SLOWER } from "./record.ts";
import { eventsSince, takeSnapshot } from "./snapshot.ts";

/** Lets sixty frames of 1000 / 60 ms come to a whole second, in spite of rounding. */
const ROUNDING = 1e-6;

/** Runs a world by the rules it was handed, and records the commands it is given. */
export class Engine implements Game {
  instants = 0;
  /** The part of a millisecond that `advance` has been given and not yet used. */
  fraction = 0;
  credits?: Credits;
  /** How many events there had been before the latest call that runs the game. */
  private earlierEvents = 0;

  constructor(
    readonly world: World,
    readonly setup: Setup,
    /** For each seat. A twist may add players of its own after these, which take no commands. */
    readonly logs: readonly CommandLog[] = Array.from(
      { length: setup.players },
      () => new CommandLog(),
    ),
  ) {}

  get status(): Status {
    return this.world.status;
  }

  get winner(): number | null {
    return this.world.winner;
  }

  steer(player: number, direction: Direction): void {
    this.command(this.checkPlayer(player), headingOf(direction));
  }

  changeSpeed(player: number, by: 1 | -1): void {
    if (by !== 1 && by !== -1) refuse("by", "1 or -1", by);
    this.command(this.checkPlayer(player), by === 1 ? FASTER : SLOWER);
  }

  /** Applies one of a record's actions, and says whether it took effect. */
  command(index: number, action: number): boolean {
    const player = this.world.players[index];
    const isPlaying = this.status === "playing" && index < this.logs.length && !player.out;
    if (!isPlaying || !this.obey(player, action)) return false;
    this.logs[index].push(packCommand(this.stamp(index), action));
    this.world.rules.heed(this.world);
    return true;
  }

  /** The stamp that a command for this player would get now. */
  stamp(index: number): number {
    return this.world.version === 1 ? this.instants : this.world.players[index].beats;
  }

  step(): void {
    this.earlierEvents = this.world.journal.count;
    this.stepIfDueBy(Infinity);
  }

  runUntilChoice(player: number): void {
    const mover = this.world.players[this.checkPlayer(player)];
    const { beats, timer } = mover;
    this.step();
    while (!mover.out && this.stepIfDueBy(mover.beats > beats ? timer.due - 1 : Infinity));
  }

  /** Runs the next instant if it falls no later than `time`, and says whether it did. */
  stepIfDueBy(time: number): boolean {
    const { world } = this;
    const next = nextInstant(world);
    if (world.status !== "playing" || next > time) return false;
    world.time = next;
    this.fraction = 0;
    this.instants++;
    playInstant(world);
    return true;
  }

  advance(ms: number): void {
    if (!(Number.isFinite(ms) && ms >= 0)) refuse("ms", "a finite number of 0 or more", ms);
    this.earlierEvents = this.world.journal.count;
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
    return takeSnapshot(this.world);
  }

  events(): GameEvent[] {
    return this.instants > 0 ? eventsSince(this.world, this.earlierEvents) : [];
  }

  moves(player: number): Move[] {
    return movesOf(this.world, this.checkPlayer(player));
  }

  toString(): string {
    return boardText(this.world);
  }

  clone(): Engine {
    const clone = new Engine(copyWorld(this.world), this.setup, this.logs.map((log) => log.copy()));
    clone.instants = this.instants;
    clone.fraction = this.fraction;
    clone.credits = this.credits;
    return clone;
  }

  hash(): number {
    const { mode, twists, level = "" } = this.setup;
    return hashWorld(this.world, `${mode} ${twists}${level}`);
  }

  record(): GameRecord {
    const { setup, instants, credits, world: { version, time } } = this;
    const commands = this.logs.map((log) => log.from(0));
    return { version, setup, instants, time, commands, ...(credits && { credits }) };
  }

  private checkPlayer(player: number): number {
    return checkWhole("player", player, 0, this.setup.players - 1);
  }

  private obey(player: Player, action: number): boolean {
    if (action >= 0 && action < FASTER) {
      return player.steering.offer(action, player.snake.length === 1);
    }
    if (action === FASTER) return this.shiftLevel(player, 1);
    if (action === SLOWER) return this.shiftLevel(player, -1);
    return action === RETRACT && this.world.version > 1 && player.steering.clear();
  }

  private shiftLevel(player: Player, by: number): boolean {
    const exists = player.level + by in this.world.rules.levels;
    if (exists) player.level += by;
    return exists;
  }
}
