import { type Heading, NONE, opposite } from "../../base/grid.ts";
import type { SeenSnake, Sight } from "../sight.ts";

/** Later than any search looks, and small enough to stay a machine integer. */
export const NEVER = 1 << 28;

/** One snake as the search moves it about. Its body is written on the position's cells. */
export class Runner {
  head = 0;
  heading: Heading = NONE;
  length = 0;
  /** How many cells its tail has left since the search began. */
  shed = 0;
  score = 0;
  /** Counted from the bot's own next move. */
  due = NEVER;
  period = 0;

  /** `side` is 0 for the bot and 1 for the other snake. */
  constructor(readonly side: number) {}

  /** The engine ignores a reversal, unless the snake is a head alone. */
  mayTake(heading: Heading): boolean {
    return this.length === 1 || heading !== opposite(this.heading);
  }
}

/** A copy of the board on which moves can be made and undone in constant time. */
export class Position {
  readonly me: Runner = new Runner(0);
  readonly other: Runner = new Runner(1);
  /** Four neighbours a cell. Past an edge lies one extra cell, which is never free. */
  readonly links: Int32Array;
  /** A cell is taken until its owner has shed this many cells, so a tail needs no erasing. */
  readonly until: Int32Array;
  readonly owner: Uint8Array;
  readonly food: Uint8Array;
  private readonly history: number[] = [];

  constructor(private readonly sight: Sight) {
    const { board } = sight;
    this.links = new Int32Array(board.size * 4).map((_, link) => {
      const cell = board.next(link >> 2, link & 3);
      return cell === NONE ? board.size : cell;
    });
    this.until = new Int32Array(board.size + 1);
    this.owner = new Uint8Array(board.size + 1);
    this.food = new Uint8Array(board.size + 1);
  }

  /** Copies what is in sight now, leaving nothing of any earlier position. */
  look(): void {
    const { board, food, me, other } = this.sight;
    this.until.fill(0);
    for (const cell of [board.size, ...board.cellsOf("block")]) this.until[cell] = NEVER;
    this.food.fill(0);
    for (const cell of food) this.food[cell] = 1;
    this.place(this.me, me);
    if (other) this.place(this.other, other);
    // A snake that stands still is an obstacle: its tail cannot be counted on to leave.
    if (other?.heading === NONE) this.other.due = NEVER;
  }

  target(runner: Runner, heading: Heading): number {
    return this.links[runner.head * 4 + heading];
  }

  /** Whether a cell is taken once each snake has shed so many more cells. */
  isTaken(cell: number, mine: number, theirs: number): boolean {
    return this.until[cell] > (this.owner[cell] ? this.other.shed + theirs : this.me.shed + mine);
  }

  move(runner: Runner, heading: Heading): void {
    const cell = this.target(runner, heading);
    const meal = this.food[cell];
    this.history.push(runner.head, runner.heading, this.until[cell], this.owner[cell], meal);
    advance(runner, meal, 1);
    runner.head = cell;
    runner.heading = heading;
    this.until[cell] = runner.shed + runner.length;
    this.owner[cell] = runner.side;
    this.food[cell] = 0;
  }

  undo(runner: Runner): void {
    const { history } = this;
    const cell = runner.head;
    this.food[cell] = history.pop()!;
    advance(runner, this.food[cell], -1);
    this.owner[cell] = history.pop()!;
    this.until[cell] = history.pop()!;
    runner.heading = history.pop()!;
    runner.head = history.pop()!;
  }

  private place(runner: Runner, { snake, heading, score, due, period }: SeenSnake): void {
    const { head, length } = snake;
    const { board, me } = this.sight;
    // Until it has a heading, a snake may not turn against the way its body points.
    if (heading === NONE && length > 1) heading = board.headingBetween(snake.at(1), head);
    Object.assign(runner, { head, heading, length, score, due: due - me.due, period });
    for (let index = 0; index < length; index++) {
      this.until[snake.at(index)] = length - index;
      this.owner[snake.at(index)] = runner.side;
    }
  }
}

/** Counts one move, forward or back. `meal` is 1 if the snake eats on it. */
function advance(runner: Runner, meal: number, moves: 1 | -1): void {
  runner.length += meal * moves;
  runner.score += meal * moves;
  runner.shed += (1 - meal) * moves;
  runner.due += runner.period * moves;
}
