// What is known of the games without loading their rules. `mod.ts` has those.
import { type Speed, SPEEDS } from "../state/clock.ts";

interface Entry {
  /** The default size. */
  readonly width: number;
  readonly height: number;
  /** The numbers of players it takes, the default first. */
  readonly playerCounts: readonly (1 | 2 | 3 | 4)[];
  readonly speeds: readonly Speed[];
  readonly takesTwists: boolean;
}

const TIMED: Speed[] = ["slow", "normal", "fast"];

export type Mode = "classic" | "chase" | "duel";

export const GAMES: Record<Mode, Entry> = {
  classic: { width: 12, height: 20, playerCounts: [1], speeds: SPEEDS, takesTwists: true },
  chase: { width: 25, height: 25, playerCounts: [1], speeds: TIMED, takesTwists: false },
  duel: { width: 24, height: 18, playerCounts: [2, 1, 3, 4], speeds: TIMED, takesTwists: true },
};

export const MODES = Object.keys(GAMES) as readonly Mode[];

/** A Duel board that suits so many snakes. The library's own default is the one for two. */
export function duelBoard(players: number): [width: number, height: number] {
  const more = 2 * Math.max(0, players - 2);
  return [GAMES.duel.width + more, GAMES.duel.height + more];
}
