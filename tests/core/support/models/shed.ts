import { same } from "../players.ts";
import {
  beside,
  hasMover,
  hasTile,
  isCrowded,
  isNearHead,
  remove,
  tilesOf,
  turnOf,
  withSolid,
} from "./pieces.ts";

export const shed = (Base) =>
  class extends withSolid("skin", Base) {
    /** The cells that shedding tails have just left. */
    left = [];

    apply(move, player) {
      const [snake, state] = [this.snakes[player], this.states[player]];
      const before = snake.cells;
      super.apply(move, player);
      if (state.fed) state.shedding = Math.min(snake.cells.length, 6);
      else if (!snake.crashed && state.shedding > 0) {
        state.shedding--;
        this.left.push([move.cells[0], ...before][snake.cells.length]);
      }
    }

    // Skin comes and goes before anything else does.
    drainBonuses() {
      const turn = turnOf(this);
      for (const skin of tilesOf(this, "skin")) if (skin.value <= turn) remove(this, skin);
      const cells = this.left.splice(0).sort((a, b) => a[0] - b[0] || a[1] - b[1]);
      for (const cell of isCrowded(this) ? [] : cells) {
        if (!this.takesSkin(cell)) continue;
        this.view.tiles = [...this.view.tiles ?? [], { kind: "skin", cell, value: turn + 30 }];
      }
      super.drainBonuses();
    }

    takesSkin(cell) {
      if (!this.isFree(cell) || hasTile(this, cell) || hasMover(this, cell)) return false;
      if (isNearHead(this, cell, 2)) return false;
      // What other twists keep clear is their own affair, so beside their tiles the game is asked.
      const { tiles = [], portals = [] } = this.view;
      const theirs = [
        ...portals,
        ...tiles.flatMap((tile) => tile.kind === "skin" ? [] : [tile.cell]),
      ];
      const isBeside = (other) => [..."URDL"].some((way) => same(beside(this, cell, way), other));
      return !theirs.some(isBeside) ||
        tilesOf({ view: this.game.snapshot() }, "skin").some((skin) => same(skin.cell, cell));
    }
  };
