import { NONE } from "../../core/base/grid.ts";
import type { Engine } from "../../core/game/engine.ts";
import type { Pilot } from "../play/match.ts";
import type { Mind } from "./mind.ts";

const RIVAL = 1;

/**
 * Steers the second snake by a mind's answers. Once the mind has loaded, the clock never waits for
 * it: with no answer in time the snake goes straight on, and an answer for a past move is dropped.
 */
export class RivalDriver implements Pilot {
  private commandsSent: number[] = [];
  private askedAt = -1;
  /** The latest answer for the coming move, and the last move that was steered for. */
  private choice = NONE;
  private steeredFor = -1;

  constructor(private readonly game: Engine, private readonly mind: Mind) {
    this.ask();
  }

  advance(ms: number): void {
    if (!this.mind.awake) return;
    const { game } = this;
    if (game.world.players[RIVAL].timer.due <= game.world.time + ms + 1) this.steer();
    game.advance(ms);
    this.ask();
  }

  stop(): void {
    this.mind.stop();
  }

  private ask(): void {
    const { game, mind } = this;
    const [person, rival] = game.world.players;
    const { moves } = rival;
    const settled = this.askedAt === game.instants || this.steeredFor === moves;
    if (mind.busy || settled || game.status !== "playing") return;
    const { logs, instants } = game;
    const commands = logs.map((log, player) => log.from(this.commandsSent[player] ?? 0));
    mind.ask({ commands, instants, moves: 1 }, ([heading]) => {
      if (rival.moves === moves && this.steeredFor !== moves) {
        this.choice = heading;
        // A turn cannot be taken back, so it waits while the other snake has a move to make first.
        if (game.instants === instants && person.timer.due >= rival.timer.due) this.steer();
      }
      this.ask();
    });
    this.commandsSent = logs.map(({ length }) => length);
    this.askedAt = instants;
  }

  private steer(): void {
    if (this.choice === NONE) return;
    const { steering, moves } = this.game.world.players[RIVAL];
    // A saved game may hold this move's turn already. A second would make every later one late.
    if (steering.upcoming === steering.heading) this.game.command(RIVAL, this.choice);
    this.steeredFor = moves;
    this.choice = NONE;
  }
}
