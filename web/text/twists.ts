import type { MazeName, TwistName } from "../../core/twists/catalog.ts";

export const TWIST_WORDS: Record<TwistName, { name: string; line: string }> = {
  wrap: { name: "Wrap", line: "The edges join" },
  maze: { name: "Maze", line: "Find your way round the hedges" },
  walls: { name: "Walls", line: "A block for every second food" },
  portals: { name: "Portals", line: "In at one, out at the other" },
  feast: { name: "Feast", line: "Five foods at once" },
  rush: { name: "Rush", line: "Faster with every food" },
  bonus: { name: "Bonus", line: "Catch the golden food before it fades" },
  flip: { name: "Flip", line: "Head and tail swap at each food" },
  arrows: { name: "Arrows", line: "They turn you, unless you meet them head-on" },
  ice: { name: "Ice", line: "No turning until the far side" },
  gates: { name: "Gates", line: "One opens as the other shuts" },
  closing: { name: "Closing", line: "Eat to push the brambles back" },
  patrol: { name: "Patrol", line: "Mind the hedgehogs on their tracks" },
  flying: { name: "Flying", line: "Cut the food off where it lands" },
  keys: { name: "Keys", line: "Each key opens the chest with its shape" },
  order: { name: "Order", line: "Eat by the numbers; the rest are stone" },
  crates: { name: "Crates", line: "Push a crate onto a mark to get its food" },
  poison: { name: "Poison", line: "Toadstools cost three points and some tail" },
  mines: { name: "Mines", line: "Snatch food from the blast for an extra point" },
  shed: { name: "Shed", line: "Each meal leaves old skin in your way" },
  night: { name: "Night", line: "Remember where you left your tail" },
  mirror: { name: "Mirror", line: "A twin copies you, and you cross only in the glass" },
  powers: { name: "Powers", line: "Shield, ghost, magnet or slow time, one at a time" },
  peaceful: { name: "Peaceful", line: "Nothing can hurt you, and 20 points win" },
};

export const MAZE_NAMES: Record<MazeName, string> = {
  corners: "Corners",
  shelves: "Shelves",
  gates: "Doorways",
  lanes: "Lanes",
  pillars: "Pillars",
  crossroads: "Crossroads",
};
