export type DailyVersion = 1 | 2;

/** Names one board. Release 1.0 deals version 1 for every date, so a later date has two. */
export interface Challenge {
  /** As YYYY-MM-DD. */
  date: string;
  version: DailyVersion;
}

const LAST_OF_VERSION_1 = "2026-12-25";

/** The challenge that is dealt on a date. */
export function challengeOn(date: string): Challenge {
  return { date, version: date > LAST_OF_VERSION_1 ? 2 : 1 };
}

/**
 * The challenge that a daily game was played in. Only version 1 is square, so a result tells its
 * version by its board, which release 1.0 cannot drop as it would a field.
 */
export function challengeOf(date: string, board: { width: number; height: number }): Challenge {
  return board.width === board.height ? { date, version: 1 } : challengeOn(date);
}
