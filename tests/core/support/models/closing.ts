import { assert, assertEquals } from "../../../assert.ts";
import { ground } from "./ground.ts";
import { beside } from "./pieces.ts";

export const closing = (Base) =>
  class extends ground(Base) {
    /** The edges move before new food lands. */
    drainBonuses() {
      this.followItems((cell) => {
        const tile = this.groundAt(cell);
        return tile?.kind === "sprout" && tile.value <= this.turn;
      });
      super.drainBonuses();
    }

    checkTiles(before, after, moves) {
      super.checkTiles(before, after, moves);
      const isHedge = (tile) => ["sprout", "bramble"].includes(tile?.kind);
      const taken = [...this.takenCells(), ...this.view.movers.map(({ cell }) => cell)].map(String);
      const isField = (cell) => !this.isWall(cell) && !isHedge(this.groundAt(cell));
      const isShutOut = this.snakes.some(({ cells: [head] }) =>
        head && ![head, ...[..."URDL"].map((way) => beside(this, head, way))].some(isField)
      );
      for (const { kind, cell, value } of after.filter(isHedge)) {
        const was = this.groundAt(cell, before);
        if (kind === "sprout" && was?.value !== value) assertEquals(value, this.turn + 6);
        if (kind === "sprout" && value <= this.turn) {
          assert(
            isShutOut || taken.includes(String(cell)),
          );
        }
        if (kind !== "bramble") continue;
        assert(!taken.includes(String(cell)), "a bramble grew on something");
        assert(isHedge(was) && was.value <= this.turn, "a bramble grew with no warning");
      }
      if (this.states.some(({ fed }) => fed)) return;
      const stays = ({ cell }) => isHedge(this.groundAt(cell, after));
      assert(before.filter(isHedge).every(stays), "an edge went back, though nobody ate");
    }
  };
