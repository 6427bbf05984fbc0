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
  if (typeof value === "number" && (value | 0) === value) return add(hash, value);
  if (typeof value === "boolean") return add(hash, +value);
  // A function's text differs between builds. The kind that it belongs to has a name.
  if (typeof value === "function") return hash;
  if (typeof value !== "object" || value === null) return stirText(hash, String(value));
  // What a ring holds outside its snake decides nothing.
  if (value instanceof Snake) return stirAll(hash, value.cells());
  if (Symbol.iterator in value) return stirAll(hash, value as Iterable<unknown>);
  // The fields are summed, since the order in which they were set decides nothing either.
  let sum = 0;
  for (const [name, field] of Object.entries(value)) sum = sum + stir(stirText(0, name), field) | 0;
  return add(hash, sum);
}

function stirText(hash: number, text: string): number {
  for (let index = 0; index < text.length; index++) hash = add(hash, text.charCodeAt(index));
  return add(hash, text.length);
}

function stirAll(hash: number, values: Iterable<unknown>): number {
  let count = 0;
  for (const value of values) {
    hash = stir(hash, value);
    count++;
  }
  return add(hash, count);
}

function add(hash: number, bits: number): number {
  return mix(Math.imul(hash, 31) + bits + 1 | 0);
}
