/** What sets one level apart from another. All three run the same search. */
export interface Level {
  /** The most moves of its own that it looks ahead. */
  readonly depth: number;
  /** How much it values open space. Every level keeps out of the traps that it sees. */
  readonly room: number;
  /** Whether it plays against the other snake. If not, it shuns even a head-on that it would win. */
  readonly hunts: boolean;
  /** Up to this length it never misses a turn, so no round is over before it has begun. */
  readonly sureLength: number;
  /** How much each segment past that adds to the chance that it misses a turn. */
  readonly clumsiness: number;
}

export const LEVELS = {
  easy: { depth: 1, room: 1, hunts: false, sureLength: 12, clumsiness: 0.008 },
  normal: { depth: 2, room: 8, hunts: false, sureLength: 30, clumsiness: 0.002 },
  hard: { depth: 12, room: 20, hunts: true, sureLength: 0, clumsiness: 0 },
} satisfies Record<string, Level>;
