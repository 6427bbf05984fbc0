import type { Tile } from "../../core/state/board.ts";
import type { Item } from "../../core/state/items.ts";
import type { GameEvent } from "../../core/state/journal.ts";
import type { Mover } from "../../core/state/mover.ts";
import type { Actor, Gesture } from "./snake/head.ts";
import type { Scene } from "./scene.ts";
import type { Pen, Point } from "./shapes.ts";
import type { Stamp } from "./stamp.ts";

/** The places for layers, from the bottom up. */
export const DEPTHS = [
  "ground",
  "tiles",
  "ghost",
  "route",
  "aim",
  "items",
  "snakes",
  "movers",
  "cover",
  "effects",
] as const;

/** All that a game or a twist adds to the picture. Sprites go by the name of their kind. */
export interface Art {
  readonly tiles?: Record<string, Sprite<Tile>>;
  readonly items?: Record<string, Sprite<Item>>;
  readonly movers?: Record<string, Sprite<Mover>>;
  readonly layers?: Partial<Record<typeof DEPTHS[number], (scene: Scene) => Layer>>;
  /** The effects that an event sets off. */
  react?(event: GameEvent, scene: Scene): Effect[] | undefined;
  /** What a snake does with its head on this frame, if anything. */
  gesture?(actor: Actor, scene: Scene): Gesture | undefined;
  /** Makes `scene.stamp`, anew whenever the whole board is repainted. */
  stampFor?(cellPixels: number): Stamp;
}

/** How one kind of thing looks. It is repainted whenever the thing changes. */
export interface Sprite<Thing> {
  /** Paints round the origin, one unit to a cell. */
  paint(pen: Pen, thing: Thing, scene: Scene): void;
  /** Whether it is to be repainted on this frame in any case. */
  isLively?(thing: Thing, scene: Scene): boolean;
  /** How far from the origin it paints, if it leaves its cell. It is then repainted every frame. */
  readonly reach?: number;
  /** It turns with the board, as an arrow must. Otherwise it stays upright. */
  readonly directed?: boolean;
  /** A tile that snakes pass under. */
  readonly covers?: boolean;
  /** The colour of an item's crumbs, if it is not that of the look's food. */
  readonly crumbs?: string;
}

/** Calls `paintCell` for each cell that is being repainted, with that cell as the unit square. */
export type EachCell = (
  paintCell: (cell: number) => void,
  among?: { has(cell: number): boolean },
) => void;

export interface Layer {
  /** Catches up with the game, and marks the cells on which the layer changes. */
  update?(): void;
  /**
   * Paints, one unit to a cell. What keeps to its cell is painted through `eachCell`. Anything else
   * must lie on cells that were marked on this frame.
   */
  paint(pen: Pen, eachCell: EachCell): void;
}

/** Something brief, painted upright over everything else. */
export interface Effect {
  readonly place: Point;
  /** How far from its place it paints. */
  readonly reach: number;
  readonly ms: number;
  readonly delay?: number;
  /** The age at which a calm look shows it, held still. Without one, it is left out there. */
  readonly stillAt?: number;
  /** Paints round the origin. `age` runs from 0 to 1. */
  paint(pen: Pen, age: number): void;
}

export function spriteOf<Group extends "tiles" | "items" | "movers">(
  { arts }: Scene,
  group: Group,
  name: string,
): NonNullable<Art[Group]>[string] | undefined {
  return arts.find((art) => art[group]?.[name])?.[group]?.[name] as NonNullable<Art[Group]>[string];
}
