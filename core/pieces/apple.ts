import type { ItemKind } from "../state/items.ts";

/** The food of Classic and Duel: it scores, and adds a segment on the move that takes it. */
export const apple: ItemKind = {
  name: "apple",
  isFood: true,
  grows: true,
  take(_world, player, { value }) {
    player.score += value;
  },
};
