import { WAYS } from "./play.ts";

/** What is in a cell, by the name of its kind, or by one of the last five here. */
const THINGS: Record<string, string> = {
  apple: "food",
  bonus: "golden food",
  block: "block",
  portal: "portal",
  wall: "wall",
  clear: "clear",
  tail: "tail",
  body: "body",
};

export interface Sighting {
  kind: string;
  /** Rows down and columns right of the head. */
  down: number;
  right: number;
  value: number;
}

export interface Neighbour {
  kind: string;
  /** The kind of tile that leads there, if one does. */
  through?: string;
}

/** For someone who cannot see the board: what there is to eat, and what is on each side. */
export function narrate(sightings: Sighting[], around: Neighbour[], score: number): string {
  const sides = around.map(({ kind, through }, way) =>
    `${WAYS[way]} ${through ? `${THINGS[through]} to ` : ""}${THINGS[kind]}`
  );
  return `${sightings.map(sighting).join(". ") || "No food"}. ${sides.join(", ")}. Score ${score}.`;
}

function sighting({ kind, down, right, value }: Sighting): string {
  const offset = (by: number, back: string, on: string) =>
    by && `${Math.abs(by)} ${by < 0 ? back : on}`;
  const where = [offset(down, "up", "down"), offset(right, "left", "right")].filter(Boolean);
  const [first, ...rest] = THINGS[kind];
  return `${first.toUpperCase()}${rest.join("")}${value > 1 ? ` worth ${value},` : ""} ${
    where.join(", ")
  }`;
}
