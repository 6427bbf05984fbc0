import type { Look } from "../look.ts";
import { SNAKES } from "./snakes.ts";

/**
 * A snake for each of these wishes, no two alike in hue or in pattern. Of two that clash, the
 * earlier is granted. The others get what is left over, so that no stand-in displaces a wish.
 */
export function distinctSnakes(wishes: readonly (string | undefined)[]): string[] {
  const taken: string[] = [];
  const take = (id?: string) => {
    if (!id || !Object.hasOwn(SNAKES, id) || taken.some((other) => areAlike(id, other))) return;
    taken.push(id);
    return id;
  };
  return wishes.map(take).map((id) => id ?? Object.keys(SNAKES).find(take)!);
}

export function areAlike(one: string, other: string): boolean {
  return SNAKES[one].hue === SNAKES[other].hue || SNAKES[one].pattern === SNAKES[other].pattern;
}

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
