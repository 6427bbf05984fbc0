import { assert } from "../../../assert.ts";
import { distance } from "../players.ts";
import { ground } from "./ground.ts";

const minesAmong = (tiles = []) => tiles.filter(({ kind }) => kind === "mine");

export const mines = (Base) =>
  class extends ground(Base) {
    minesBy(cell) {
      return minesAmong(this.view.tiles).filter((mine) => distance(mine.cell, cell) <= 2);
    }

    hits(move, others) {
      const [head] = move.cells;
      const isCaught = head && this.minesBy(head).some(({ value }) => value <= this.turn);
      return isCaught || super.hits(move, others);
    }

    apply(move, player) {
      super.apply(move, player);
      const isDaring = this.states[player].fed && this.minesBy(move.cells[0]).length > 0;
      if (isDaring) this.snakes[player].score++;
    }

    checkTiles(before, after, moves) {
      super.checkTiles(before, after, moves);
      const burning = minesAmong(before).filter(({ value }) => value > this.turn);
      const key = (mine) => JSON.stringify(mine);
      const fresh = minesAmong(after).filter((mine) => !burning.map(key).includes(key(mine)));
      assert(minesAmong(after).length === burning.length + fresh.length, "a mine went too soon");
      assert(fresh.length <= +this.states.some(({ fed }) => fed), "a mine came with no meal");
      assert(fresh.every(({ value }) => value >= this.turn + 4), "a fuse is too short");
    }
  };
