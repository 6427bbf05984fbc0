import { copyWords } from "./words.ts";

/** A set of cells at one bit each: 12.5 MB for the largest board. */
export class Bitmap {
  declare readonly words: Int32Array;

  /** Takes the number of cells, or the words to keep them in. */
  constructor(cells: number | Int32Array) {
    this.words = typeof cells === "number" ? new Int32Array(Math.ceil(cells / 32)) : cells;
  }

  // A shift uses only the low five bits of its count, so `1 << cell` is the bit within the word.
  has(cell: number): boolean {
    return (this.words[cell >> 5] & (1 << cell)) !== 0;
  }

  add(cell: number): void {
    this.words[cell >> 5] |= 1 << cell;
  }

  delete(cell: number): void {
    this.words[cell >> 5] &= ~(1 << cell);
  }

  copy(): Bitmap {
    return new Bitmap(copyWords(this.words));
  }
}

/** Counts the ones in a word by adding them in pairs, then nibbles, then bytes. */
export function countBits(word: number): number {
  const pairs = (word - ((word >>> 1) & 0x55555555)) | 0;
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}
