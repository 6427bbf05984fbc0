// A level as plain data. docs/levels.md describes its text form and its rules.
import type { Direction } from "../base/grid.ts";
import type { Speed } from "../state/clock.ts";
import { TWIST_NAMES, type TwistName } from "../twists/catalog.ts";

export interface Level {
  /** Empty, and the world 0, unless it is one of the Journey's. */
  id: string;
  name: string;
  world: number;
  hint: string;
  speed: Speed;
  seed: number;
  goal: Goal;
  /** Up to two. Each that is missed costs one of the three stars. */
  aims: Aim[];
  /** Of `HEADER_TWISTS`, in that order. */
  twists: TwistName[];
  /** With null, the snake sets off the way that its body points, and a lone head goes up. */
  heading: Direction | null;
  /** The segments that unroll over the first moves. */
  grow: number;
  monster: typeof MONSTER_PACES[number];
  /** The rows from the top, a character of `LEGEND` to a cell. */
  board: string[];
}

export const GOALS = ["eat", "order", "burrow", "fill", "survive"] as const;

export interface Goal {
  kind: typeof GOALS[number];
  /** The foods to eat (0 is all that are drawn), those that open the burrow, or the seconds. */
  count: number;
}

export const AIMS = ["seconds", "moves", "turns", "score", "all", "golden", "no"] as const;
export const AVOIDABLE = [
  "toadstool",
  "ice",
  "arrow",
  "portal",
  "edge",
  "monster",
  "bump",
  "food",
] as const;
export type Avoidable = typeof AVOIDABLE[number];

export type Aim =
  | { kind: "seconds" | "moves" | "turns" | "score"; count: number }
  | { kind: "all" | "golden" }
  | { kind: "no"; thing: Avoidable };

export const MONSTER_PACES = ["slow", "normal", "fast"] as const;

export const LIMITS = { minSide: 3, maxSide: 30, name: 40, hint: 100, count: 999, aims: 2 };

/** What a text leaves unsaid. */
export const BLANK: Readonly<Level> = {
  id: "",
  name: "",
  world: 0,
  hint: "",
  speed: "normal",
  seed: 0,
  goal: { kind: "eat", count: 0 },
  aims: [],
  twists: [],
  heading: null,
  grow: 0,
  monster: "normal",
  board: [],
};

/** The characters of each thing. Where it has several, the place of one tells which sort it is. */
export const LEGEND = {
  ground: ".",
  wall: "#",
  head: "@",
  body: "o",
  /** On the ground, on a shape and on ice. */
  food: "*;%",
  number: "123456789",
  golden: "$",
  burrow: "U",
  shape: ":;",
  ice: "~%",
  /** By heading. */
  arrow: "^>v<",
  portal: "PQR",
  /** Open first, and shut first. */
  gate: "gG",
  crate: "X",
  mark: "x",
  key: "abcde",
  chest: "ABCDE",
  toadstool: "!",
  mine: "m",
  /** Shield, ghost, magnet and slow. */
  power: "SWNT",
  track: "|-",
  /** Setting off right or down, and left or up. */
  hedgehog: "Hh",
  monster: "M",
};
export type Thing = keyof typeof LEGEND;

/** The twist that each thing comes from. */
export const TWIST_OF: Partial<Record<Thing, TwistName>> = {
  portal: "portals",
  golden: "bonus",
  arrow: "arrows",
  ice: "ice",
  gate: "gates",
  hedgehog: "patrol",
  chest: "keys",
  number: "order",
  mark: "crates",
  crate: "crates",
  toadstool: "poison",
  mine: "mines",
  power: "powers",
};

/** These would lay out a board of their own, so a level draws their things instead. */
const DRAWN_ONLY = [
  "maze",
  "portals",
  "arrows",
  "ice",
  "gates",
  "patrol",
  "keys",
  "order",
  "crates",
];

/** The twists that a level can name. They play as they do in Classic. */
export const HEADER_TWISTS: readonly TwistName[] = TWIST_NAMES.filter((name) =>
  !DRAWN_ONLY.includes(name)
);
