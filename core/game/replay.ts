import type { Engine } from "./engine.ts";
import { actionOf, type GameRecord, stampOf } from "./record.ts";

/** A seek replays at most this share of a long record. Short ones need no checkpoints. */
const CHECKPOINTS = 64;
const MIN_INSTANTS_APART = 256;

/** Plays a record back. It keeps copies of the game on the way, to seek from. */
export class Replay {
  game: Engine;
  private readonly checkpoints: Engine[];
  private readonly apart: number;

  /** `opening` is the record's game before its first move. */
  constructor(readonly record: GameRecord, opening: Engine) {
    this.game = opening;
    opening.credits = record.credits;
    giveCommands(opening, record.commands);
    this.checkpoints = [opening.clone()];
    this.apart = Math.max(MIN_INSTANTS_APART, Math.ceil(record.instants / CHECKPOINTS));
  }

  get finished(): boolean {
    return this.game.status !== "playing" || this.game.world.time >= this.record.time;
  }

  /** Shows the game as it stood at `time`. After a leap, `game` is another object. */
  seek(time: number): void {
    const { checkpoints, record, apart } = this;
    const end = Math.max(0, Math.min(Math.floor(time) || 0, record.time));
    const nearest = checkpoints.findLast(({ world }) => world.time <= end)!;
    const isFarAhead = nearest.instants > this.game.instants + apart;
    if (end < this.game.world.time || isFarAhead) this.game = nearest.clone();

    const { game } = this;
    while (game.stepIfDueBy(end)) {
      giveCommands(game, record.commands);
      if (game.instants === checkpoints.length * apart) checkpoints.push(game.clone());
    }
    game.runUntil(end);
  }
}

/**
 * Gives a game each player's commands that are stamped for now. Its own logs say how far it has
 * got, so a command that it refuses holds up the rest of that player's for good.
 */
export function giveCommands(game: Engine, commands: readonly ArrayLike<number>[]): void {
  for (let player = 0; player < game.logs.length; player++) {
    const list = commands[player];
    const log = game.logs[player];
    while (log.length < list.length && stampOf(list[log.length]) === game.stamp(player)) {
      if (!game.command(player, actionOf(list[log.length]))) break;
    }
  }
}

/** Plays a record from its opening to its end. Throws unless the whole of it fits. */
export function playOut(record: GameRecord, game: Engine): Engine {
  const misfit = () => new RangeError("the recorded moves do not fit the game");
  if (record.commands.length !== game.logs.length) throw misfit();
  game.credits = record.credits;
  do giveCommands(game, record.commands); while (game.stepIfDueBy(record.time));
  game.runUntil(record.time);
  const whole = game.world.time === record.time && game.instants === record.instants &&
    record.commands.every((list, player) => list.length === game.logs[player].length);
  if (!whole) throw misfit();
  return game;
}
