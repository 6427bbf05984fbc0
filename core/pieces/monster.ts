import type { Speed } from "../state/clock.ts";
import type { MoverKind } from "../state/mover.ts";

/** The factor on every period in a game with the monster. */
export const PACE: Record<Speed, number> = { slow: 1.5, normal: 1, fast: 0.7, step: 1 };

/** Hunts the first snake's head, and passes over everything else. It counts `notes.contacts`. */
export const monster: MoverKind = {
  name: "monster",

  period: ({ random, speed }) => Math.round(random.between(180, 520) * PACE[speed]),

  /** One step along the axis on which the head is further off; sideways on a tie. */
  aim({ board, players }, { cell }) {
    const { head } = players[0].snake;
    const down = board.row(head) - board.row(cell);
    const right = board.column(head) - board.column(cell);
    return cell +
      (Math.abs(down) > Math.abs(right) ? Math.sign(down) * board.width : Math.sign(right));
  },

  arrive({ board, notes, journal }, { kind, cell }) {
    if (!board.occupancy.has(cell)) return;
    notes.contacts = (notes.contacts ?? 0) + 1;
    journal.add({ type: "touched", kind: kind.name, cell });
  },
};
