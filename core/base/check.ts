/** Guards for values that come from callers. Every message names the value that was refused. */

export function refuse(what: string, must: string, value: unknown): never {
  throw new RangeError(`${what} must be ${must}, not ${show(value)}`);
}

export function checkWhole(what: string, value: unknown, min: number, max = Infinity): number {
  if (Number.isInteger(value) && (value as number) >= min && (value as number) <= max) {
    return value as number;
  }
  const range = max === Infinity ? `of ${min} or more` : `from ${min} to ${max}`;
  refuse(what, `a whole number ${range}`, value);
}

export function checkOneOf<T>(what: string, value: unknown, choices: readonly T[]): T {
  if (choices.includes(value as T)) return value as T;
  refuse(what, choices.map((choice) => show(choice)).join(" or "), value);
}

export function checkList<T>(what: string, value: readonly T[]): readonly T[] {
  // The copy turns the holes of a sparse array into values that the next check can refuse.
  return Array.isArray(value) ? [...value] : refuse(what, "a list", value);
}

export function checkObject<T>(what: string, value: T): T {
  return value && typeof value === "object" && !Array.isArray(value)
    ? value
    : refuse(what, "an object", value);
}

// JSON.stringify would print NaN as null, and throw on a BigInt or a cycle.
function show(value: unknown, depth = 0): string {
  if (typeof value === "string") return JSON.stringify(value.slice(0, 60));
  if (typeof value === "bigint") return `${value}n`;
  if (!value || typeof value !== "object") return String(value);
  if (depth > 2) return "…";
  const isList = Array.isArray(value);
  const parts = Object.entries(value).map(([key, item], index) =>
    index < 6 ? (isList ? "" : `${key}: `) + show(item, depth + 1) : "…"
  ).slice(0, 7).join(", ");
  return isList ? `[${parts}]` : `{${parts}}`;
}
