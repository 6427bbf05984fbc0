/** What sets one level apart from another. All three run the same search. */
export interface Level {
  /** The most moves of its own that it looks ahead. */
  readonly depth: number;
  /** What it gives for room of its own. */
  readonly room: number;
  /** What it gives for taking the other's room. At 0 it also shuns a head-on that it would win. */
  readonly hunt: number;
  /** How much each segment adds to the chance that it misses a turn. */
  readonly clumsiness: number;
}

export const LEVELS = {
  easy: { depth: 1, room: 0, hunt: 0, clumsiness: 0.005 },
  normal: { depth: 1, room: 2, hunt: 0, clumsiness: 0 },
  hard: { depth: 12, room: 10, hunt: 10, clumsiness: 0 },
} satisfies Record<string, Level>;

export const T = {
  work: 100000,
  meal: 10,
  foods: 2,
  hunger: 1,
  trap: 300,
  far: 10,
  lead: 0,
  draw: 0.01,
};
