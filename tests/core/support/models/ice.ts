import { carried } from "./carried.ts";

export const ice = (Base) =>
  class extends carried(Base) {
    checkTiles(before, after, moves) {
      super.checkTiles(before, after, moves);
      for (const [player] of this.entries("ice", after, moves)) {
        this.carry(player, this.snakes[player].heading);
      }
    }
  };
