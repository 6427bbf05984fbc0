import { assert } from "../../../assert.ts";
import { distance, OPPOSITE } from "../players.ts";
import { carried } from "./carried.ts";

export const arrows = (Base) =>
  class extends carried(Base) {
    checkTiles(before, after, moves) {
      super.checkTiles(before, after, moves);
      for (const [player, { cell, value }] of this.entries("arrow", before, moves)) {
        if (this.groundAt(cell, after)?.kind === "sprout") continue;
        if ("URDL"[value] !== OPPOSITE[this.snakes[player].heading]) {
          this.carry(player, "URDL"[value]);
        }
      }
      const heads = this.snakes.flatMap(({ cells }) => cells.slice(0, 1));
      for (const { kind, cell } of after) {
        if (kind !== "arrow" || this.groundAt(cell, before)) continue;
        // A portal between them puts a cell that looks near many moves away.
        if (this.view.portals) continue;
        assert(heads.every((head) => distance(head, cell) > 3), "an arrow came up by a head");
      }
    }
  };
