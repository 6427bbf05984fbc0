import type { Bitmap } from "./bitmap.ts";
import { copyWords } from "./words.ts";

/** How many cells behind the tail stay readable, so that a painter can glide the tail's tip. */
const TRAIL = 2;

/** A snake's cells in a ring buffer. Snakes are the only writers of the shared occupancy bitmap. */
export class Snake {
  length = 0;
  /** How many of the cells past the tail, up to `TRAIL`, are ones that `popTail` left. */
  trail = 0;
  private front = 0;
  // Declared only, so that they never hold undefined and the optimiser can trust their types.
  declare private ring: Int32Array;
  declare private mask: number;
  declare private readonly occupancy: Bitmap;
  declare private readonly crossings: number[];

  /**
   * All the snakes of a board share `occupancy` and `crossings`. One bit cannot tell whether a
   * leaving tail was the last to cover its cell, so the list names a cell once for each extra layer.
   */
  constructor(occupancy: Bitmap, crossings: number[] = [], ring: Int32Array = new Int32Array(16)) {
    this.ring = ring;
    this.mask = ring.length - 1;
    this.occupancy = occupancy;
    this.crossings = crossings;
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

  /** From head to tail. */
  cells(): number[] {
    return Array.from({ length: this.length }, (_, index) => this.at(index));
  }

  pushHead(cell: number): void {
    if (this.length + TRAIL > this.mask) this.doubleRing();
    this.front = (this.front + 1) & this.mask;
    this.ring[this.front] = cell;
    this.length++;
    if (this.occupancy.has(cell)) this.crossings.push(cell);
    else this.occupancy.add(cell);
  }

  /** `popTail` and `pushHead` in one, and faster, for a snake that nothing crosses. */
  slide(cell: number): void {
    const { ring, mask, occupancy } = this;
    const front = this.front = (this.front + 1) & mask;
    occupancy.delete(ring[(front - this.length) & mask]);
    occupancy.add(cell);
    ring[front] = cell;
  }

  popTail(): void {
    const { crossings, tail } = this;
    this.length--;
    if (this.trail < TRAIL) this.trail++;
    const layer = crossings.length === 0 ? -1 : crossings.indexOf(tail);
    if (layer < 0) return this.occupancy.delete(tail);
    crossings.copyWithin(layer, layer + 1);
    crossings.pop();
  }

  /** Makes the tail the head. */
  reverse(): void {
    const tailEnd = this.front - this.length + 1;
    this.cells().forEach((cell, index) => this.ring[(tailEnd + index) & this.mask] = cell);
    this.trail = 0;
  }

  /** The same snake, on a copy of its board. */
  copy(occupancy: Bitmap, crossings: number[]): Snake {
    const copy = new Snake(occupancy, crossings, copyWords(this.ring));
    copy.length = this.length;
    copy.trail = this.trail;
    copy.front = this.front;
    return copy;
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
