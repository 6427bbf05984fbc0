// What the twists that lay tiles on the ground have in common. Where a tile lands is chance, so the
// model takes the tiles from the game after each instant, once `checkTiles` has allowed the change.
import { same } from "../players.ts";
import { turnOf } from "./pieces.ts";

const SOLID = ["gate", "bramble", "mine"];

export const ground = (Base) =>
  Base.prototype.checkTiles ? Base : class extends Base {
    get turn() {
      return turnOf(this);
    }

    groundAt(cell, tiles = this.view.tiles) {
      return tiles?.find((tile) => same(tile.cell, cell));
    }

    isWall(cell) {
      return super.isWall(cell) || SOLID.includes(this.groundAt(cell)?.kind);
    }

    /** Food may land where something solid has just gone. */
    drainBonuses() {
      const { tiles = [] } = this.game.snapshot();
      const stays = ({ kind, cell }) =>
        !SOLID.includes(kind) || this.groundAt(cell, tiles)?.kind === kind;
      if (this.view.tiles) this.view.tiles = this.view.tiles.filter(stays);
      super.drainBonuses();
    }

    carryOut(moves, monster) {
      const { view } = this;
      const before = [...view.tiles ?? []];
      super.carryOut(moves, monster);
      const real = this.game.snapshot();
      if (real.tiles) view.tiles = real.tiles;
      else delete view.tiles;
      this.checkTiles(before, real.tiles ?? [], moves);
    }

    /** Lets the game say where each item has gone that `mustMove`. */
    followItems(mustMove) {
      const real = this.game.snapshot();
      for (const list of ["food", "items"]) {
        const has = (items, { cell }) => items.some((item) => same(item.cell, cell));
        for (const item of this.view[list].filter((item) => mustMove(item.cell))) {
          if (has(real[list], item)) continue;
          const isIt = (other) => other.kind === item.kind && !has(this.view[list], other);
          item.cell = real[list].find(isIt)?.cell ?? item.cell;
        }
      }
    }

    checkTiles() {}
  };
