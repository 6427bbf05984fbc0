import { assertEquals } from "../../../assert.ts";
import { same } from "../players.ts";
import { ground } from "./ground.ts";

export const gates = (Base) =>
  class extends ground(Base) {
    /** Gates swing after the moves, and before new food lands. */
    drainBonuses() {
      const taken = this.takenCells();
      const { width, height, blocks = [], portals = [], tiles = [] } = this.view;
      const solid = tiles.filter(({ cell }) => this.isWall(cell)).length + blocks.length +
        portals.length;
      const covered = this.snakes.flatMap(({ cells }) => cells).length;
      this.staysOpen ||= covered > (width * height - solid) * 2 / 3;
      this.gates = (this.view.tiles ?? []).filter(({ kind }) => kind.startsWith("gate"))
        .map(({ cell, value }) => {
          const isOpen = this.staysOpen || Math.floor(this.turn / 14) % 2 === value ||
            taken.some((other) => same(other, cell));
          return { kind: isOpen ? "gateway" : "gate", cell, value };
        });
      super.drainBonuses();
    }

    checkTiles(before, after, moves) {
      super.checkTiles(before, after, moves);
      for (const gate of this.gates) assertEquals(this.groundAt(gate.cell, after), gate);
    }
  };
