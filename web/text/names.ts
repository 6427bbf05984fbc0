import type { Setup } from "../../core/game/options.ts";
import { hasEffect } from "../../core/twists/catalog.ts";
import { GAME_NAMES } from "./app.ts";
import { calendarDay } from "./formats.ts";
import { TWIST_WORDS } from "./twists.ts";

export const SPEED_NAMES = { slow: "Slow", normal: "Normal", fast: "Fast", step: "Step" };
const RIVAL_NAMES = { easy: "Easy rival", normal: "Normal rival", hard: "Hard rival" };

type Named = Pick<Setup, "mode" | "width" | "height" | "speed" | "twists" | "players">;

interface Circumstances {
  rival?: keyof typeof RIVAL_NAMES;
  daily?: string;
  ghost?: string;
  level?: { name: string };
}

/** The twists that make a difference to a game. */
export function twistsIn({ mode, speed, twists }: Named): Named["twists"] {
  return twists.filter((name) => hasEffect(name, mode, speed));
}

export function twistNames(setup: Named): string[] {
  return twistsIn(setup).map((name) => TWIST_WORDS[name].name);
}

/** What sets a game apart from others of its kind. */
export function detailsOf(setup: Named, rival?: Circumstances["rival"]): string[] {
  const { mode, width, height, speed, players } = setup;
  const opponent = rival ? RIVAL_NAMES[rival] : players > 1 ? `${players} snakes` : "Alone";
  const detail = { classic: `${width}×${height}`, chase: "", duel: opponent }[mode];
  return [detail, speed === "normal" ? "" : SPEED_NAMES[speed], ...twistNames(setup)].filter(
    Boolean,
  );
}

/** The game in a few words, such as "Classic · 12×20 · Fast · Wrap". */
export function gameName(setup: Named, { rival, daily, ghost, level }: Circumstances = {}): string {
  if (level) return level.name;
  const parts = daily
    ? [GAME_NAMES.daily, calendarDay(daily), ...twistNames(setup)]
    : [GAME_NAMES[ghost ? "race" : setup.mode], ...detailsOf(setup, rival)];
  return parts.join(" · ");
}
