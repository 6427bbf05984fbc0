import type { Look } from "../look.ts";
import { SNAKES } from "./snakes.ts";

const dressed = new WeakMap<Look, Map<string, Look>>();

/** A look with these snakes for its players. The same arguments give the same object. */
export function withSnakes(look: Look, snakes: readonly string[]): Look {
  // Where colours are few, the look has its own way to tell snakes apart.
  if (look.forced || look.screen) return look;
  const looks = dressed.get(look) ?? new Map<string, Look>();
  const key = String(snakes);
  if (!looks.has(key)) looks.set(key, { ...look, skins: snakes.map((id) => SNAKES[id]) });
  dressed.set(look, looks);
  return looks.get(key)!;
}
