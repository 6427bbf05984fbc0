import type { Twist } from "../state/rules.ts";

/** One twist made of two: how its pieces behave, which levels use alone, and where they come from. */
export function layered(first: Twist, second: Twist): Twist {
  return (base) => {
    const parts = first(base);
    return { ...parts, ...second({ ...base, ...parts }) };
  };
}
