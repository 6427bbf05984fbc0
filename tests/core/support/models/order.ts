import { assert, assertEquals } from "../../../assert.ts";
import { adopt, remove, tilesOf, withOwnFood, withSolid } from "./pieces.ts";

export const order = (Base) =>
  class extends withSolid("unripe", withOwnFood(Base)) {
    rounds = 1;

    followUp(moves) {
      super.followUp(moves);
      if (this.view.food.length > 0) return;
      const [next] = tilesOf(this, "unripe");
      if (next) {
        remove(this, next);
        this.view.food.push({ cell: next.cell, value: 1 });
      } else if (this.freeCells() > 0) {
        this.adoptFood();
        const numbers = adopt(this, "tiles", "unripe", 3).map(({ value }) => value);
        assertEquals(numbers, [2, 3, 4, 5].slice(0, numbers.length));
        assert(this.hasPlenty || numbers.length < 3 + this.rounds++);
      }
    }
  };
