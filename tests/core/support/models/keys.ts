import { assert, assertEquals } from "../../../assert.ts";
import { adopt, itemsOf, remove, tilesOf, withOwnFood, withSolid } from "./pieces.ts";

export const keys = (Base) =>
  class extends withSolid("chest", withOwnFood(Base)) {
    followUp(moves) {
      super.followUp(moves);
      for (const chest of tilesOf(this, "chest")) {
        if (itemsOf(this, `key${chest.value + 1}`).length > 0) continue;
        remove(this, chest);
        this.view.food.push({ cell: chest.cell, value: 1 });
      }
      if (tilesOf(this, "chest").length + this.view.food.length > 0) return;
      const chests = adopt(this, "tiles", "chest", 3);
      assert(chests.length <= (this.hasPlenty ? 5 : 3));
      assertEquals(
        adopt(this, "items", "key").map(({ kind }) => kind),
        chests.map(({ value }) => `key${value + 1}`),
      );
      if (chests.length === 0 && this.freeCells() > 0) this.adoptFood();
    }
  };
