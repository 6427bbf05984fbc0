import { Bitmap } from "../../base/bitmap.ts";
import type { Player } from "../../state/player.ts";
import type { World } from "../../state/world.ts";
import { isUnderWay } from "./habit.ts";
import type { Survey } from "./survey.ts";

/** Later than any search looks, and small enough to stay a machine integer. */
export const NEVER = 1 << 28;
/** A snake with this many cells has room enough. It keeps a large board as cheap as a small one. */
const PLENTY = 300;
/** Each point that an item is worth past the first makes it seem this many moves nearer. */
const MOVES_A_POINT = 2;

/** The cells that one snake reaches before any other. Times count from the present. */
export class Claim {
  readonly cells: Int32Array;
  count = 0;
  /** The cells from here on are the frontier. */
  from = 0;
  /** The moves that the flood has made for it, and the time of the next. */
  moves = 0;
  due = 0;
  /** The worth of the items in it that are worth having, and the moves to the most tempting. */
  goods = 0;
  nearest = 0;
  /** Moves until the first part of its own body that bars its way has gone. */
  exit = 0;
  private length = 0;

  constructor(readonly index: number, size: number) {
    this.cells = new Int32Array(size);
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
    const need = Math.min(this.length + 2, this.exit - 1);
    return this.due < NEVER && this.room < Math.min(2 * need, PLENTY);
  }

  reset(player: Player, now: number): void {
    this.cells[0] = player.snake.head;
    this.count = 1;
    this.from = this.moves = this.goods = 0;
    this.due = isUnderWay(player) ? player.timer.due - now : NEVER;
    this.nearest = this.exit = NEVER;
    this.length = player.snake.length;
  }
}

/** Shares out the board by flooding it from every head, each at its own speed, as tails melt. */
export class Territory {
  /** By player. */
  readonly claims: Claim[] = [];
  /** A cell is closed if it holds the number of this flood, so nothing needs clearing. */
  private readonly marks: Int32Array;
  private flood = 0;
  /** The cells with anything on them, so that a bare one takes a single test. */
  private readonly busy: Bitmap;
  /** For a cell under a snake: whose it is, the moves that it must make to leave, and when. */
  private readonly owner: Uint8Array;
  private readonly movesToLeave: Int32Array;
  private readonly leftAt: Int32Array;

  constructor(size: number, private readonly survey: Survey) {
    this.marks = new Int32Array(size);
    this.busy = new Bitmap(size);
    this.owner = new Uint8Array(size);
    this.movesToLeave = new Int32Array(size);
    this.leftAt = new Int32Array(size);
  }

  /** Fills in the claims, and returns how many cells that visited. */
  divide(world: World): number {
    const { claims, marks } = this;
    const { board: { solid, occupancy }, items } = world;
    const { words } = this.busy;
    for (let word = 0; word < words.length; word++) {
      words[word] = solid.words[word] | occupancy.words[word] | items.map.words[word];
    }
    this.flood++;
    for (const player of world.players) {
      const claim = claims[player.index] ??= new Claim(player.index, marks.length);
      claim.reset(player, world.time);
      if (!player.out) this.layBody(player, claim);
    }
    for (const { cell } of world.movers) marks[cell] = this.flood;
    for (let claim; (claim = this.nextToMove(world));) this.spread(world, claim);
    return claims.reduce((cells, { count }) => cells + count, 0);
  }

  private layBody({ snake, owed, index }: Player, { due }: Claim): void {
    const period = this.survey.periods[index];
    for (let segment = snake.length - 1, moves = owed + 1; segment >= 0; segment--, moves++) {
      const cell = snake.at(segment);
      this.owner[cell] = index;
      this.movesToLeave[cell] = moves;
      this.leftAt[cell] = due + (moves - 1) * period;
    }
    this.marks[snake.head] = this.flood;
  }

  private nextToMove(world: World): Claim | null {
    let next: Claim | null = null;
    for (const claim of this.claims) {
      if (claim.spreading && (next === null || this.goesFirst(world, claim, next))) next = claim;
    }
    return next;
  }

  /** A cell that two reach at once goes to the higher score. The bot does not count on a tie. */
  private goesFirst({ players }: World, a: Claim, b: Claim): boolean {
    if (a.due !== b.due) return a.due < b.due;
    const lead = players[a.index].score - players[b.index].score;
    return lead === 0 ? b.index === this.survey.me : lead > 0;
  }

  /** Makes one move for a claim. */
  private spread(world: World, claim: Claim): void {
    const { marks, flood, busy: { words }, survey: { links, periods } } = this;
    const { cells, from, count: end } = claim;
    let count = end;
    const { carried, heading } = world.players[claim.index].steering;
    const isForced = claim.moves === 0 && carried;
    claim.moves++;
    for (let index = from; index < end; index++) {
      for (let link = cells[index] * 4, last = link + 4; link < last; link++) {
        const cell = links[link];
        if (marks[cell] === flood || (isForced && link % 4 !== heading)) continue;
        if (words[cell >> 5] & (1 << cell) && !this.enter(world, claim, cell)) continue;
        marks[cell] = flood;
        cells[count++] = cell;
      }
    }
    claim.from = end;
    claim.count = count;
    claim.due += periods[claim.index];
  }

  /** Says whether a claim can take a cell that has something on it, and notes what it finds. */
  private enter({ board, items }: World, claim: Claim, cell: number): boolean {
    if (board.solid.has(cell)) return false;
    if (board.occupancy.has(cell)) {
      if (this.leftAt[cell] <= claim.due) return true;
      if (this.owner[cell] === claim.index) {
        claim.exit = Math.min(claim.exit, this.movesToLeave[cell]);
      }
      return false;
    }
    const worth = this.survey.worthOf(items.at(cell)!);
    if (worth > 0) {
      claim.goods += worth;
      claim.nearest = Math.min(claim.nearest, claim.moves - MOVES_A_POINT * (worth - 1));
    }
    return true;
  }
}
