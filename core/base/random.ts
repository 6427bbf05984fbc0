/**
 * A seeded generator: a counter passed through MurmurHash3's final mix. It uses only 32-bit
 * integer steps, so every seed gives the same game in every JavaScript engine. Stored replays
 * depend on its exact output.
 */
export class Random {
  private counter = 0;

  constructor(seed: number) {
    // Without the mix, seeds one stride apart would be the same sequence, one draw apart.
    this.counter = mix(seed + STRIDE | 0);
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

  copy(): Random {
    const copy = new Random(0);
    copy.counter = this.counter;
    return copy;
  }

  private next(): number {
    return mix(this.counter = this.counter + STRIDE | 0);
  }
}

const STRIDE = 0x9e3779b9;

/** Scrambles 32 bits, so that changing one changes about half of the result's. */
export function mix(bits: number): number {
  bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return bits ^ (bits >>> 16);
}
