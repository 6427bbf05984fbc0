import { assertEquals } from "../../../assert.ts";
import { distance, OPPOSITE, same } from "../players.ts";
import { adopt, ageOf, beside, hasMover, hasTile, isCrowded, remove, turnOf } from "./pieces.ts";

const LASTS = { shield: 60, ghost: 30, magnet: 40, slow: 30 };
/** The order in which a magnet tries the ways, for each heading of its snake. */
const PULLS = { U: "RL", R: "UD", D: "LR", L: "DU" };

export const powers = (Base) =>
  class extends Base {
    nextPickUp = 12;

    plan(player) {
      const move = Object.assign(super.plan(player), { player });
      if (player === 0) this.moves = [];
      this.moves.push(move);
      if (this.moves.length === this.snakes.length) this.shield();
      return move;
    }

    /** Holds back each shielded snake that would crash, until none would. */
    shield() {
      const { moves, states, snakes, view } = this;
      const isSolo = this.game.setup.players === 1;
      const hasShield = (n) =>
        (isSolo ? states : [states[n]]).some(({ power }) => power === "shield");
      const isSaved = (move, n) =>
        hasShield(n) && states[n].saved !== view.time &&
        this.hits(move, moves.toSpliced(n, 1));
      for (let saved; (saved = moves.filter(isSaved)).length > 0;) {
        for (const move of isSolo ? moves : saved) {
          Object.assign(move, { moved: false, cells: snakes[move.player].cells });
          const [head, neck] = move.cells;
          const facing = neck && [..."URDL"].find((way) => same(this.ahead(neck, way), head));
          const state = Object.assign(states[move.player], { saved: view.time, power: undefined });
          if (state.due === view.time) Object.assign(state, { queue: [], facing });
        }
      }
    }

    hits(move, others) {
      if (this.states[move.player].power !== "ghost") return super.hits(move, others);
      const headOf = (move) => ({ ...move, cells: move.cells.slice(0, 1) });
      return super.hits(headOf(move), others.filter(({ moved }) => moved).map(headOf));
    }

    take(item, player) {
      super.take(item, player);
      if (!(item.kind in LASTS)) return;
      Object.assign(this.states[player], {
        power: item.kind,
        end: turnOf(this) + LASTS[item.kind],
      });
    }

    // Magnets pull before anything else comes or goes.
    drainBonuses() {
      const magnets = this.snakes.filter(({ crashed }, n) =>
        !crashed && this.moves[n].moved && this.states[n].power === "magnet"
      );
      for (const food of this.view.food) {
        const near = magnets.filter(({ cells }) => distance(cells[0], food.cell) <= 5);
        if (near.length === 1) this.pull(food, near[0]);
      }
      super.drainBonuses();
    }

    pull(food, { cells: [head], heading }) {
      const mouth = this.ahead(head, heading);
      if (this.isWall(mouth)) return;
      const isBare = (cell) => this.isFree(cell) && !hasTile(this, cell) && !hasMover(this, cell);
      food.cell = [...PULLS[heading], OPPOSITE[heading], heading]
        .map((way) => beside(this, food.cell, way))
        .find((cell) => isBare(cell) && distance(cell, mouth) < distance(food.cell, mouth)) ??
        food.cell;
    }

    followUp(moves) {
      super.followUp(moves);
      this.states.forEach((state, n) => {
        const isOver = this.snakes[n].crashed ||
          (turnOf(this) >= state.end && (state.power !== "ghost" || this.isClear(this.snakes[n])));
        if (isOver) state.power = undefined;
        const { notes } = this.game.snapshot();
        if (!this.snakes[n].crashed) {
          assertEquals(Object.keys(LASTS)[notes[`power${n}`]], state.power);
        }
        if (state.power) {
          assertEquals(notes[`end${n}`], state.end);
        }
      });
      for (const item of this.view.items) {
        if (item.kind in LASTS && ageOf(this, item) >= 30) remove(this, item);
      }
      if (turnOf(this) < this.nextPickUp) return;
      this.nextPickUp = turnOf(this) + 40;
      const dropped = Object.keys(LASTS).flatMap((name) => adopt(this, "items", name));
      assertEquals(dropped.length, isCrowded(this) ? 0 : 1);
    }

    isClear({ cells: [head], heading }) {
      const bodies = this.snakes.flatMap(({ cells }) => cells);
      const layers = (cell) => bodies.filter((other) => same(other, cell)).length;
      const first = this.ahead(head, heading);
      return layers(head) === 1 &&
        (this.isWall(first) || layers(first) + layers(this.ahead(first, heading)) === 0);
    }

    period(state) {
      const slows = (other, n) =>
        other.power === "slow" && this.snakes[n].cells.length > 0 &&
        (other !== state || this.game.setup.players === 1);
      const factor = state.saved === this.view.time ? 5 : this.states.some(slows) ? 1.5 : 1;
      return super.period(state, factor);
    }
  };
