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
