/** What sets one level apart from another. All three run the same search. */
export interface Level {
  /** The most moves of its own that it looks ahead. */
  readonly depth: number;
  /** For how many moves it checks that it can stay alive, if the others do as expected. */
  readonly foresight: number;
  /** How much it values open space. Every level keeps out of the traps that it sees. */
  readonly room: number;
  /** Whether it plays against the other snakes. If not, it shuns even a head-on that it would win. */
  readonly hunts: boolean;
  /** Up to this length it never misses a turn, so no round is over before it has begun. */
  readonly sureLength: number;
  /** How much each segment past that adds to the chance that it misses a turn. */
  readonly clumsiness: number;
}

export const LEVELS = {
  easy: { depth: 1, foresight: 3, room: 1, hunts: false, sureLength: 12, clumsiness: 0.008 },
  normal: { depth: 2, foresight: 5, room: 8, hunts: false, sureLength: 30, clumsiness: 0.002 },
  hard: { depth: 12, foresight: 12, room: 20, hunts: true, sureLength: 0, clumsiness: 0 },
} satisfies Record<string, Level>;
