import type { MazeName, TwistName } from "../../core/twists/catalog.ts";

/** A line says what to do and what is dangerous, and fits after its name on a narrow phone. */
export const TWIST_WORDS: Record<TwistName, { name: string; line: string }> = {
  wrap: { name: "Wrap", line: "Leave by one edge, come in at the other" },
  maze: { name: "Maze", line: "Steer round the hedges: they kill" },
  walls: { name: "Walls", line: "Dodge the hedges that grow as you eat" },
  portals: { name: "Portals", line: "Dive into one, come out of the other" },
  feast: { name: "Feast", line: "Take your pick of five foods" },
  rush: { name: "Rush", line: "Keep up: each food speeds you up" },
  bonus: { name: "Bonus", line: "Catch the gold coin before it runs out" },
  flip: { name: "Flip", line: "Eat, and your tail becomes your head" },
  arrows: { name: "Arrows", line: "Mind the arrows: they turn you their way" },
  ice: { name: "Ice", line: "Aim first: you cannot turn on ice" },
  gates: { name: "Gates", line: "Cross while a gate is open; shut ones kill" },
  closing: { name: "Closing", line: "Eat to push the deadly brambles back" },
  patrol: { name: "Patrol", line: "Cross the tracks, but hit no hedgehog" },
  flying: { name: "Flying", line: "Catch the food at the ring where it lands" },
  keys: { name: "Keys", line: "Take the key first: a locked chest kills" },
  order: { name: "Order", line: "Eat 1, 2, 3 in turn: grey stones kill" },
  crates: { name: "Crates", line: "Push crates onto the pads, not into walls" },
  poison: { name: "Poison", line: "Avoid toadstools: each costs 3 points" },
  mines: { name: "Mines", line: "Be off the flames when the count hits 0" },
  shed: { name: "Shed", line: "Avoid your old skin: even cracked, it kills" },
  night: { name: "Night", line: "Remember your tail: it lies in the dark" },
  mirror: { name: "Mirror", line: "Your twin copies you: let neither crash" },
  powers: { name: "Powers", line: "Grab a badge for a short-lived power" },
  peaceful: { name: "Peaceful", line: "Nothing can hurt you: get 20 points" },
};

export const MAZE_NAMES: Record<MazeName, string> = {
  corners: "Corners",
  shelves: "Shelves",
  gates: "Doorways",
  lanes: "Lanes",
  pillars: "Pillars",
  crossroads: "Crossroads",
};
