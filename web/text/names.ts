import { challengeOf, challengeOn } from "../../core/game/daily_version.ts";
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
  seats?: readonly string[];
  daily?: string;
  practice?: boolean;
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

/** Such as "4 snakes (2 easy, 1 hard)". */
function companyOf(players: number, seats: readonly string[] = []): string {
  const rivals = Object.keys(RIVAL_NAMES).flatMap((level) => {
    const { length } = seats.filter((seat) => seat === level);
    return length > 0 ? `${length} ${level}` : [];
  });
  return `${players} snakes${rivals.length > 0 ? ` (${rivals.join(", ")})` : ""}`;
}

/** What sets a game apart from others of its kind. */
export function detailsOf(setup: Named, { rival, seats }: Circumstances): string[] {
  const { mode, width, height, speed, players } = setup;
  const opponent = rival ? RIVAL_NAMES[rival] : players > 1 ? companyOf(players, seats) : "Alone";
  const detail = { classic: `${width}×${height}`, chase: "", duel: opponent }[mode];
  return [detail, speed === "normal" ? "" : SPEED_NAMES[speed], ...twistNames(setup)].filter(
    Boolean,
  );
}

/** Why a daily game does not compete with the others of its date, if it does not. */
export function dailyCaveat(setup: Named, { daily, practice }: Circumstances): string | undefined {
  if (practice) return "Practice";
  if (challengeOf(daily!, setup).version < challengeOn(daily!).version) return "Old version";
}

export function dailyDetails(setup: Named, circumstances: Circumstances): string[] {
  return [dailyCaveat(setup, circumstances) ?? [], twistNames(setup)].flat();
}

/** The game in a few words, such as "Classic · 12×20 · Fast · Wrap". */
export function gameName(setup: Named, circumstances: Circumstances = {}): string {
  const { daily, ghost, level } = circumstances;
  if (level) return level.name;
  const parts = daily
    ? [GAME_NAMES.daily, calendarDay(daily), ...dailyDetails(setup, circumstances)]
    : [GAME_NAMES[ghost ? "race" : setup.mode], ...detailsOf(setup, circumstances)];
  return parts.join(" · ");
}
