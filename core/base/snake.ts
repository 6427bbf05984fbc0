import type { Bitmap } from "./bitmap.ts";

/** How many cells behind the tail stay readable, so that a painter can glide the tail's tip. */
const TRAIL = 2;

/** A snake's cells in a ring buffer. It is the only writer of the shared occupancy bitmap. */
export class Snake {
  length = 0;
  private ring = new Int32Array(16);
  private mask = 15;
  private front = 0;
  // Declared only, so that it never holds undefined and the optimiser can trust its type.
  declare private readonly occupancy: Bitmap;

  /**
   * A snake that may cross itself needs `stacked`, which counts the extra segments on each cell:
   * one bit cannot tell whether a leaving tail was the last to cover it.
   */
  constructor(occupancy: Bitmap, private readonly stacked?: Uint32Array) {
    this.occupancy = occupancy;
  }

  /** The cell of a segment, counted from the head. */
  at(index: number): number {
    return this.ring[(this.front - index) & this.mask];
  }

  get head(): number {
    return this.ring[this.front];
  }

  get tail(): number {
    return this.at(this.length - 1);
  }

  pushHead(cell: number): void {
    if (this.length + TRAIL > this.mask) this.doubleRing();
    this.front = (this.front + 1) & this.mask;
    this.ring[this.front] = cell;
    this.length++;
    if (this.stacked !== undefined && this.occupancy.has(cell)) this.stacked[cell]++;
    else this.occupancy.add(cell);
  }

  /** `popTail` and `pushHead` in one, and faster, for a snake that never crosses itself. */
  slide(cell: number): void {
    const { ring, mask, occupancy } = this;
    const front = this.front = (this.front + 1) & mask;
    occupancy.delete(ring[(front - this.length) & mask]);
    occupancy.add(cell);
    ring[front] = cell;
  }

  popTail(): void {
    const cell = this.tail;
    this.length--;
    if (this.stacked !== undefined && this.stacked[cell] > 0) this.stacked[cell]--;
    else this.occupancy.delete(cell);
  }

  // With two copies back to back, the second holds the front and the first all that wrapped round.
  private doubleRing(): void {
    const old = this.ring;
    this.ring = new Int32Array(old.length * 2);
    this.ring.set(old);
    this.ring.set(old, old.length);
    this.front += old.length;
    this.mask = this.ring.length - 1;
  }
}
