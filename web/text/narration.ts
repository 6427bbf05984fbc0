import type { World } from "../../core/state/world.ts";
import { counted } from "./formats.ts";
import { WAYS } from "./play.ts";

/** An item, a tile or a mover. */
export interface Piece {
  readonly kind: { readonly name: string };
  readonly cell: number;
  readonly value?: number;
  readonly since?: number;
}

/** What a twist's words can draw on. */
export interface Telling {
  readonly world: World;
  /** Where a cell is from the head, such as "2 up, 3 left". */
  where(cell: number): string;
  /** One of the engine's headings as it shows on the screen, such as "up". */
  way(heading: number): string;
}

/** All that a twist adds to the narration. */
export interface Narration {
  /** What to call each of its kinds. An item that is called "" is passed over. */
  names?: Record<string, string | ((piece: Piece, telling: Telling) => string)>;
  /** Its tiles and movers that are worth pointing at, as all items are: the nearest of each name. */
  points?: readonly string[];
  /** Gives a test for the cells that the player cannot see. Nothing on them is pointed at. */
  unseen?(world: World): (cell: number) => boolean;
  /** A sentence about its state, without the full stop, or "" while there is nothing to say. */
  state?(telling: Telling): string;
}

export const PLAIN: Narration = { names: { apple: "food", block: "hedge", portal: "portal" } };

/** What is beside the head, where it is no piece. */
export const SIDES = { wall: "wall", clear: "clear", tail: "tail", body: "body" };

export const through = (tile: string, beyond: string): string => `${tile} to ${beyond}`;
export const stacked = (names: string[]): string => names.join(" on ");
/** A comma keeps two numbers apart. */
export const sighting = (name: string, where: string): string =>
  `${name[0].toUpperCase()}${name.slice(1)}${/\d/.test(name) ? "," : ""} ${where}`;
export const turns = (count: number): string => counted(count, "turn");

export function offset(down: number, right: number): string {
  const part = (by: number, back: string, on: string) =>
    by && `${Math.abs(by)} ${by < 0 ? back : on}`;
  return [part(down, "up", "down"), part(right, "left", "right")].filter(Boolean).join(", ") ||
    "here";
}

/** For someone who cannot see the board: what matters on it, and what is on each side. */
export function narrate(
  sightings: string[],
  states: string[],
  around: string[],
  score: number,
): string {
  const sides = around.map((name, way) => `${WAYS[way]} ${name}`).join(", ");
  return [sightings.join(". ") || "No food", ...states, sides, `Score ${score}.`].join(". ");
}
