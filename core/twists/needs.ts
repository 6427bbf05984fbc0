import type { TwistName } from "./catalog.ts";

/** Why two twists cannot be blended, as the library's errors put it. */
const CLASHES = {
  food: "both decide how food is served",
  edges: "both change the edges",
  steering: "both take over the steering",
  symmetry: "the board must be the same for both snakes",
  harm: "one needs harm, and the other takes it away",
  room: "they need the same room",
  sight: "one hides the other's warnings",
};

export type Clash = keyof typeof CLASHES;

interface Needs {
  /** The only games that take it. */
  readonly modes?: readonly string[];
  /** The least that both sides of the board must measure. */
  readonly side?: number;
  /** It places food itself, so a layout cannot give any. */
  readonly ownFood?: boolean;
  /** A clash is written once, in the row of the later twist. */
  readonly clashes?: Partial<Record<TwistName, Clash>>;
}

/** What each twist needs, and what it cannot be blended with. */
const NEEDS: Record<TwistName, Needs> = {
  wrap: {},
  maze: {},
  walls: {},
  portals: {},
  feast: {},
  rush: {},
  bonus: {},
  flip: {},
  arrows: { side: 6 },
  ice: { side: 6 },
  gates: { side: 8, clashes: { maze: "room" } },
  closing: { side: 6, clashes: { wrap: "edges", walls: "room" } },
  patrol: { side: 6 },
  flying: {},
  keys: { side: 8, ownFood: true },
  order: { side: 8, ownFood: true, clashes: { keys: "food" } },
  crates: { side: 8, ownFood: true, clashes: { keys: "food", order: "food" } },
  poison: {},
  mines: { side: 6 },
  shed: {},
  night: {},
  mirror: {
    modes: ["classic"],
    side: 4,
    clashes: {
      walls: "symmetry",
      portals: "symmetry",
      flip: "steering",
      arrows: "steering",
      ice: "steering",
      gates: "symmetry",
      closing: "symmetry",
    },
  },
  powers: {},
  peaceful: {},
};

export function clashBetween(a: TwistName, b: TwistName): Clash | undefined {
  return NEEDS[a].clashes?.[b] ?? NEEDS[b].clashes?.[a];
}

interface Blend {
  mode: string;
  width: number;
  height: number;
  twists: readonly TwistName[];
  layout?: { food?: unknown };
}

/** Throws a `RangeError` that says why, unless a game's twists can work together in it. */
export function checkBlend({ mode, width, height, twists, layout }: Blend): void {
  for (const name of twists) {
    const { modes = [mode], side = 1, ownFood } = NEEDS[name];
    const refuse = (why: string) => {
      throw new RangeError(`the twist "${name}" ${why}`);
    };
    if (!modes.includes(mode)) refuse(`is not for ${mode}`);
    if (Math.min(width, height) < side) {
      refuse(`needs a board of ${side} × ${side} or more, not ${width} × ${height}`);
    }
    if (ownFood && layout?.food) refuse("places its own food, so a layout cannot give any");
    for (const other of twists) {
      const clash = clashBetween(name, other);
      if (clash) refuse(`cannot be blended with "${other}": ${CLASHES[clash]}`);
    }
  }
}
