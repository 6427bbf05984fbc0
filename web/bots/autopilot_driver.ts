import { nextInstant } from "../../core/engine/instant.ts";
import type { Engine } from "../../core/game/engine.ts";
import type { Pilot } from "../play/match.ts";
import type { Mind } from "./mind.ts";

/** Over half a second of play at the top rate, and more than any route to one food. */
const MOVES_AHEAD = 1000;

/** Plays the moves that a mind has worked out ahead. If they run out, the game waits for more. */
export class AutopilotDriver implements Pilot {
  rate = 1;
  route: number[] = [];
  /** The moves still to make, the next one last. */
  private headings: number[] = [];
  private knowsTheEnd = false;

  constructor(private readonly game: Engine, private readonly mind: Mind) {
    this.ask();
  }

  advance(ms: number): void {
    const { game } = this;
    const { instants } = game;
    let left = ms * this.rate;
    while (left > 0 && this.headings.length > 0 && game.status === "playing") {
      const untilMove = nextInstant(game.world) - game.world.time - game.fraction;
      // Stopping just short keeps the engine's rounding from making the move behind our back.
      if (left < untilMove - 0.01) {
        game.advance(left);
        break;
      }
      left -= untilMove;
      game.step();
      this.headings.pop();
      this.steer();
    }
    if (game.instants > instants) this.traceRoute();
    this.ask();
  }

  stop(): void {
    this.mind.stop();
  }

  private ask(): void {
    if (this.mind.busy || this.knowsTheEnd || this.headings.length >= MOVES_AHEAD) return;
    // The mind's copy of the game is ahead of this one, and needs to be told nothing.
    this.mind.ask({ commands: [], instants: 0, moves: MOVES_AHEAD }, (answer) => {
      this.knowsTheEnd = answer.length < MOVES_AHEAD;
      this.headings = [...answer.reverse(), ...this.headings];
      this.steer();
      this.traceRoute();
    });
  }

  private steer(): void {
    const heading = this.headings.at(-1);
    if (heading !== undefined) this.game.command(0, heading);
  }

  /** As far as the food on the board: beyond it, the moves would give the next one away. */
  private traceRoute(): void {
    const { board, items, players: [{ snake }] } = this.game.world;
    let cell = snake.head;
    this.route = [cell];
    for (let index = this.headings.length - 1; index >= 0 && !items.at(cell); index--) {
      this.route.push(cell = board.next(cell, this.headings[index]));
    }
  }
}
