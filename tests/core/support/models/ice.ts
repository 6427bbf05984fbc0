import { carried } from "./carried.ts";

export const ice = (Base) =>
  class extends carried(Base) {
    checkTiles(before, after, moves) {
      super.checkTiles(before, after, moves);
      this.snakes.forEach(({ cells: [head], heading }, player) => {
        const state = this.states[player];
        if (head && state.carried && this.isWall(this.ahead(head, heading))) state.carried = false;
      });
      for (const [player] of this.entries("ice", after, moves)) {
        this.carry(player, this.snakes[player].heading);
      }
    }
  };
