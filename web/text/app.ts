import type { Mode } from "../../core/rules/catalog.ts";

// The words that every screen may need.

type Place = "daily" | "together" | "own" | "race" | "journey" | "create";

export const GAME_NAMES: Record<Mode | Place, string> = {
  classic: "Classic",
  chase: "Chase",
  duel: "Duel",
  daily: "Daily",
  together: "Together",
  own: "Own board",
  journey: "Journey",
  create: "Create",
  race: "Race",
};

export const COMMON = {
  play: "Play",
  back: "Back",
  menu: "Menu",
  options: "Options",
  best: "Best",
  dismiss: "Dismiss",
  updateReady: "A new version is ready.",
  update: "Update",
};

export const NOT_LOADED = "Part of the app did not load. Check the connection, and try again.";
export const GAME_KEPT = "Your unfinished game is kept on Home.";
export const badLink = (why: string): string => `That link cannot be played: ${why}.`;
export const cannotPlay = (why: string): string => `That game cannot be played: ${why}.`;
