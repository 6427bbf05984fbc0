/**
 * A seeded generator: a counter passed through MurmurHash3's final mix. It uses only 32-bit
 * integer steps, so every seed gives the same game in every JavaScript engine. Stored replays
 * depend on its exact output.
 */
export class Random {
  private readonly counter: Int32Array;

  constructor(seed: number) {
    this.counter = Int32Array.of(seed);
    // Without this, seeds one stride apart would be the same sequence, one draw apart.
    this.counter[0] = this.next();
  }

  /** A whole number from 0 to `bound - 1`. 53 bits keep it even on the largest board. */
  below(bound: number): number {
    const fraction = ((this.next() >>> 6) * 2 ** 27 + (this.next() >>> 5)) / 2 ** 53;
    return Math.floor(fraction * bound);
  }

  /** A whole number from `min` to `max`, both included. */
  between(min: number, max: number): number {
    return min + this.below(max - min + 1);
  }

  private next(): number {
    this.counter[0] += 0x9e3779b9;
    let bits = this.counter[0];
    bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return bits ^ (bits >>> 16);
  }
}
