// What is known of the twists without loading their rules. `mod.ts` has those.

interface Entry {
  /** The games and speeds in which it changes nothing or cannot be, so is not offered. */
  readonly idleIn?: readonly string[];
}

/** Twists apply in this order however they are listed. Old replays rely on it: add at the end. */
const CATALOG = {
  wrap: {},
  maze: {},
  walls: {},
  portals: {},
  feast: { idleIn: ["duel"] },
  rush: { idleIn: ["step"] },
  bonus: {},
  flip: {},
  arrows: {},
  ice: {},
  gates: {},
  closing: {},
  patrol: {},
  flying: {},
  keys: {},
  order: {},
  crates: {},
  poison: {},
  mines: {},
  shed: {},
  night: {},
  mirror: { idleIn: ["duel"] },
  powers: {},
  peaceful: {},
} satisfies Record<string, Entry>;

export type TwistName = keyof typeof CATALOG;
export const TWIST_NAMES: readonly TwistName[] = Object.freeze(Object.keys(CATALOG) as TwistName[]);

/** The seed picks by position in this list, so it is closed. */
export const MAZES = ["corners", "shelves", "gates", "lanes", "pillars", "crossroads"] as const;
export type MazeName = typeof MAZES[number];

export function hasEffect(name: TwistName, mode: string, speed: string): boolean {
  const { idleIn = [] }: Entry = CATALOG[name];
  return !idleIn.includes(mode) && !idleIn.includes(speed);
}
