import type { Power } from "../../core/twists/powers.ts";

// Words that float over the board for a moment, in mid-game. They must be read at a glance.

export const POWER_CAPTIONS: Record<Power, string> = {
  shield: "Shield: one free crash",
  ghost: "Ghost: pass through bodies",
  magnet: "Magnet: food comes to you",
  slow: "Slow: more time to turn",
};

export const CAPTIONS = {
  smashed: "Stuck! Try a new crate",
  smashedInPuzzle: "Stuck! Use Undo",
  poisoned: "Yuck!",
};
