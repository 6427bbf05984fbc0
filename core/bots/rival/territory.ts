import { NEVER, type Position, type Runner } from "./position.ts";

/** A snake with this many cells has room enough. It keeps a large board as cheap as a small one. */
const PLENTY = 300;

/** The cells that one snake reaches before the other. */
export class Claim {
  readonly cells: Int32Array;
  count = 0;
  /** The cells from here on are the frontier. */
  from = 0;
  /** The moves that the flood has made for it, and the time of the next. */
  moves = 0;
  due = 0;
  foods = 0;
  /** Moves to the nearest of its foods. */
  nearest = 0;
  /** Moves until the first part of its own body that bars its way has gone. */
  exit = 0;

  constructor(readonly runner: Runner, size: number) {
    this.cells = new Int32Array(size + 1);
  }

  get room(): number {
    return Math.min(this.count - 1, PLENTY);
  }

  get spreading(): boolean {
    return this.from < this.count && this.count <= PLENTY && this.due < NEVER;
  }

  /**
   * Whether it may run out of cells before its own tail lets it out. It wants twice the cells that
   * it strictly needs, since a snake can seldom use every cell of a pocket.
   */
  get trapped(): boolean {
    const need = Math.min(this.runner.length + 2, this.exit - 1);
    return this.due < NEVER && this.room < Math.min(2 * need, PLENTY);
  }

  reset(): void {
    this.cells[0] = this.runner.head;
    this.count = 1;
    this.from = this.moves = this.foods = 0;
    this.due = this.runner.due;
    this.nearest = this.exit = NEVER;
  }
}

/** Shares out the board by flooding it from both heads, each at its own speed, as tails melt. */
export class Territory {
  readonly mine: Claim;
  readonly theirs: Claim;
  /** A cell is claimed if it holds the number of this flood, so nothing needs clearing. */
  private readonly marks: Int32Array;
  private flood = 0;

  constructor(private readonly position: Position) {
    const size = position.until.length;
    this.marks = new Int32Array(size);
    this.mine = new Claim(position.me, size);
    this.theirs = new Claim(position.other, size);
  }

  divide(): void {
    const { mine, theirs } = this;
    this.flood++;
    mine.reset();
    theirs.reset();
    // A cell that both reach at once goes to the one that would win if their heads met on it.
    const edge = mine.runner.score > theirs.runner.score ? 1 : 0;
    while (mine.spreading || theirs.spreading) {
      this.spread(mine.due < theirs.due + edge ? mine : theirs);
    }
  }

  /** Makes one move for a claim. One that has stopped spreading still moves, so its tail melts. */
  private spread(claim: Claim): void {
    const { marks, flood, position, mine, theirs } = this;
    const { links, until, owner, food } = position;
    const { cells, runner, from } = claim;
    const end = claim.spreading ? claim.count : from;
    let { count } = claim;
    claim.moves++;
    claim.due += runner.period;
    for (let index = from; index < end; index++) {
      for (let link = cells[index] * 4, last = link + 4; link < last; link++) {
        const cell = links[link];
        if (marks[cell] === flood) continue;
        if (until[cell] > 0 && position.isTaken(cell, mine.moves, theirs.moves)) {
          if (owner[cell] === runner.side) {
            claim.exit = Math.min(claim.exit, until[cell] - runner.shed);
          }
          continue;
        }
        marks[cell] = flood;
        cells[count++] = cell;
        if (food[cell] && claim.foods++ === 0) claim.nearest = claim.moves;
      }
    }
    claim.from = end;
    claim.count = count;
  }
}
