import type { Controller, Seat } from "../controller.ts";
import type { Mind } from "./mind.ts";

/** Over half a second of play at the top rate, and more than any route to one food. */
const MOVES_AHEAD = 1000;

/** Plays the moves that a mind has worked out ahead. If they run out, the match waits for more. */
export class AutopilotController implements Controller {
  route: number[] = [];
  /** The moves still to make, the next one last. */
  private headings: number[] = [];
  private knowsTheEnd = false;

  constructor(private readonly seat: Seat, private readonly mind: Mind) {
    this.ask();
  }

  get ready(): boolean {
    return this.headings.length > 0;
  }

  afterInstant(): void {
    this.headings.pop();
    this.steer();
  }

  afterFrame(): void {
    this.traceRoute();
    this.ask();
  }

  stop(): void {
    this.mind.stop();
    this.route = [];
  }

  private ask(): void {
    const { mind } = this;
    if (mind.busy || this.knowsTheEnd || this.headings.length >= MOVES_AHEAD) return;
    // A mind that has just been started plays on from the game as it stands.
    if (!mind.awake) this.headings = [];
    mind.ask((answer) => {
      this.knowsTheEnd = answer.length < MOVES_AHEAD;
      this.headings = [...answer.reverse(), ...this.headings];
      this.steer();
      this.traceRoute();
    }, MOVES_AHEAD);
  }

  private steer(): void {
    if (this.ready) this.seat.give(this.headings.at(-1)!);
  }

  /** As far as the food on the board: beyond it, the moves would give the next one away. */
  private traceRoute(): void {
    const { board, items, players } = this.seat.game.world;
    let cell = players[this.seat.player].snake.head;
    this.route = [cell];
    for (let index = this.headings.length - 1; index >= 0 && !items.at(cell); index--) {
      this.route.push(cell = board.next(cell, this.headings[index]));
    }
  }
}
