import { assert } from "../../../assert.ts";
import { adopt, ageOf, itemsOf, remove } from "./pieces.ts";

export const poison = (Base) =>
  class extends Base {
    /** The foods that have had their chance of a toadstool. */
    seen = new Set();

    plan(player) {
      for (const food of this.view.food) this.seen.add(food);
      return super.plan(player);
    }

    take(item, player) {
      super.take(item, player);
      if (item.kind !== "toadstool") return;
      const snake = this.snakes[player];
      snake.score = Math.max(0, snake.score - 3);
      snake.cells = snake.cells.slice(0, Math.max(1, snake.cells.length - 2));
    }

    followUp(moves) {
      super.followUp(moves);
      for (const item of itemsOf(this, "toadstool")) {
        if (ageOf(this, item) >= 50) remove(this, item);
      }
      const fresh = this.view.food.filter((food) => !this.seen.has(food));
      assert(adopt(this, "items", "toadstool", 2).length <= fresh.length, "one for each new food");
    }
  };
