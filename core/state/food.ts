import { Bitmap, countBits } from "../base/bitmap.ts";
import { NONE } from "../base/grid.ts";
import type { Random } from "../base/random.ts";
import type { Board } from "./board.ts";

/** The food on the board, and the food that is waiting to come on. */
export class Food {
  count = 0;
  /** The first `count` entries, oldest first. */
  readonly cells: Int32Array;
  readonly values: Uint8Array;
  /** Cells to serve in order instead of random ones, last first; null if there is no list. */
  list: number[] | null = null;
  /** The times at which eaten food comes back, earliest first. */
  readonly returns: number[] = [];
  private readonly map: Bitmap;

  constructor(private readonly board: Board, private readonly random: Random, capacity: number) {
    this.cells = new Int32Array(capacity);
    this.values = new Uint8Array(capacity);
    this.map = new Bitmap(board.size);
  }

  has(cell: number): boolean {
    return this.map.has(cell);
  }

  isFree(cell: number): boolean {
    return (this.takenIn(cell >> 5) & (1 << cell)) === 0;
  }

  put(cell: number, value = 1): void {
    this.map.add(cell);
    this.cells[this.count] = cell;
    this.values[this.count++] = value;
  }

  /** Removes the food on a cell and returns its value. */
  take(cell: number): number {
    const index = this.cells.indexOf(cell);
    const value = this.values[index];
    this.cells.copyWithin(index, index + 1, this.count);
    this.values.copyWithin(index, index + 1, this.count--);
    this.map.delete(cell);
    return value;
  }

  /** Puts a food on a random free cell, and says whether there was one. */
  drop(value = 1): boolean {
    const cell = this.randomFreeCell();
    if (cell !== NONE) this.put(cell, value);
    return cell !== NONE;
  }

  /**
   * Draws any cell, and if that is taken, draws among the free ones: each free cell is equally
   * likely either way. Both numbers are always drawn, so two games from one seed get the same food
   * wherever their snakes leave room for it, which keeps a race fair.
   */
  private randomFreeCell(): number {
    const { size, occupancy } = this.board;
    let free = size;
    for (let word = 0; word < occupancy.words.length; word++) free -= countBits(this.takenIn(word));
    if (free === 0) return NONE;
    const anywhere = this.random.below(size);
    const rank = this.random.below(free);
    return this.isFree(anywhere) ? anywhere : this.nthFreeCell(rank);
  }

  private nthFreeCell(rank: number): number {
    let word = 0;
    for (let count; rank >= (count = 32 - countBits(this.takenIn(word))); word++) rank -= count;
    let free = ~this.takenIn(word);
    while (rank-- > 0) free &= free - 1;
    return word * 32 + 31 - Math.clz32(free & -free);
  }

  private takenIn(word: number): number {
    return this.board.occupancy.words[word] | this.board.solid.words[word] | this.map.words[word];
  }
}
