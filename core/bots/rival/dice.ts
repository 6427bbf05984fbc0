/** From 0 up to 1, as if at random, but always the same for the same whole numbers. */
export function dice(seed: number, ...parts: number[]): number {
  let hash = seed;
  for (const part of parts) hash = Math.imul(hash ^ (hash >>> 15) ^ (part << 16), 0x9e3779b1);
  return (hash >>> 0) / 2 ** 32;
}
