// Timing and weighing small pieces of code. Run with --v8-flags=--expose-gc.
import { getHeapStatistics } from "node:v8";

export const MILLION = 1_000_000;
/** Many short rounds, so that some fall between the interruptions of a busy machine. */
const ROUNDS = 200;

/** Nanoseconds an operation for each runner. They take turns, and each keeps its best round. */
export function race(count, ...runners) {
  const best = runners.map(() => Infinity);
  for (let round = 0; round < ROUNDS; round++) {
    runners.forEach((run, index) => {
      const start = performance.now();
      run(count);
      best[index] = Math.min(best[index], (performance.now() - start) * MILLION / count);
    });
  }
  return best;
}

export const ratio = (a, b) =>
  `${(a / b).toFixed(2)}× (${a.toFixed(1)} ns against ${b.toFixed(1)} ns)`;

/** A copy of a function that closes over nothing. One that met two classes would slow both down. */
export const unshared = (loop) => new Function(`return ${loop} // ${crypto.randomUUID()}`)();

export function memoryInUse() {
  gc();
  gc(); // the second pass finishes freeing the typed arrays that the first found dead
  const { heapUsed, external } = Deno.memoryUsage();
  return { heapUsed, external };
}

/** What a million moves leave on the heap, and what they allocate, kept or not. */
export function measureMoves(drive) {
  // The first rounds include the compiler's own work. A leak would show in every one.
  const leastRise = (gauge) =>
    Math.min(...Array.from({ length: 3 }, () => {
      const before = gauge();
      drive(MILLION);
      return Math.max(0, gauge() - before);
    }));
  return {
    grown: leastRise(() => memoryInUse().heapUsed),
    allocated: leastRise(() => getHeapStatistics().total_allocated_bytes),
  };
}
