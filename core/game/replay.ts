import { createEngine } from "./create.ts";
import type { Engine } from "./engine.ts";
import { commandAction, commandInstant, commandPlayer, type GameRecord } from "./record.ts";

/** Plays a record back. Going backwards starts again from the seed, which is fast enough. */
export class Replay {
  game!: Engine;
  private cursor = 0;

  constructor(readonly record: GameRecord) {
    this.rewind();
  }

  get finished(): boolean {
    return this.game.status !== "playing" || this.game.world.time >= this.record.time;
  }

  /** Shows the game as it stood at `time`. */
  seek(time: number): void {
    const end = Math.max(0, Math.min(Math.floor(time) || 0, this.record.time));
    if (end < this.game.world.time) this.rewind();
    while (this.game.stepIfDueBy(end)) this.applyCommands();
    this.game.runUntil(end);
  }

  private rewind(): void {
    this.game = createEngine(this.record.setup);
    this.cursor = 0;
    this.applyCommands();
  }

  private applyCommands(): void {
    const { game, record: { commands } } = this;
    while (
      this.cursor < commands.length && commandInstant(commands[this.cursor]) === game.instants
    ) {
      const command = commands[this.cursor++];
      game.command(commandPlayer(command), commandAction(command));
    }
  }
}

/** The game at the end of its record, ready to go on. Throws unless the whole record plays out. */
export function restore(record: GameRecord): Engine {
  const replay = new Replay(record);
  replay.seek(record.time);
  const played = replay.game.record();
  const whole = played.time === record.time && played.instants === record.instants &&
    played.commands.length === record.commands.length;
  if (!whole) throw new RangeError("the recorded moves do not fit the game");
  return replay.game;
}
