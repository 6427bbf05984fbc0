/** What sets one level apart from another. All three run the same search. */
export interface Level {
  /** The most moves of its own that it looks ahead. */
  readonly depth: number;
  /** How much it values open space. At 0 it only keeps out of traps. */
  readonly room: number;
  /** Whether it plays against the other snake. If not, it shuns even a head-on that it would win. */
  readonly hunts: boolean;
  /** How much each new segment adds to the chance that it misses a turn. */
  readonly clumsiness: number;
}

export const LEVELS = {
  easy: { depth: 1, room: 0, hunts: false, clumsiness: 0.006 },
  normal: { depth: 2, room: 3, hunts: false, clumsiness: 0.0005 },
  hard: { depth: 12, room: 10, hunts: true, clumsiness: 0 },
} satisfies Record<string, Level>;
