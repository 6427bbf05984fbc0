import type { Rival, Summary } from "../data/types.ts";
import type { Match } from "./match.ts";

export const capital = (word: string): string => word[0].toUpperCase() + word.slice(1);

/** By heading. */
export const HEADING_NAMES = ["Up", "Right", "Down", "Left"];

export function playerName({ people }: Match, player: number): string {
  return people > 1 ? `Player ${player + 1}` : player === 0 ? "You" : "Rival";
}

/** The game in a few words, such as "Classic · 12×20 · fast · wrap". */
export function gameName(
  setup: Omit<Summary, "hasLayout">,
  { rival, daily }: { rival?: Rival; daily?: string } = {},
): string {
  const { mode, width, height, speed, twists, players } = setup;
  const opponent = rival ? `${rival} rival` : players === 2 ? "two players" : "alone";
  const detail = mode === "duel" ? opponent : mode === "classic" && `${width}×${height}`;
  const parts = daily ? [`Daily ${daily}`] : [capital(mode), detail, speed !== "normal" && speed];
  return [...parts, ...twists].filter(Boolean).join(" · ");
}
