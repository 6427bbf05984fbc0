import { mix } from "../base/random.ts";
import { Snake } from "../base/snake.ts";
import type { World } from "./world.ts";

/**
 * 32 bits over a world's state. It walks whatever fields it finds, so it cannot miss a new one.
 * Rules are functions, which it cannot read: `rulesName` stands for them.
 */
export function hashWorld(world: World, rulesName: string): number {
  return stir(0, { ...world, rules: rulesName, journal: null }) >>> 0;
}

function stir(hash: number, value: unknown): number {
  const add = (bits: number) => mix(Math.imul(hash, 31) + bits + 1 | 0);
  if (typeof value === "number" || typeof value === "boolean") return add(+value);
  if (typeof value === "string") return stirAll(hash, Array.from(value, (c) => c.charCodeAt(0)));
  if (typeof value !== "object" || value === null) return add(-2);
  // What a ring holds outside its snake decides nothing.
  if (value instanceof Snake) return stirAll(hash, value.cells());
  if (Symbol.iterator in value) return stirAll(hash, value as Iterable<unknown>);
  return stirAll(hash, Object.entries(value).sort(([a], [b]) => a < b ? -1 : 1));
}

function stirAll(hash: number, values: Iterable<unknown>): number {
  let count = 0;
  for (const value of values) {
    hash = stir(hash, value);
    count++;
  }
  return stir(hash, count);
}
