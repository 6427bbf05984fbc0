import { STEPS } from "../picture.ts";
import { OPPOSITE, same } from "../players.ts";
import { ground } from "./ground.ts";

const PERIOD = { slow: 440, normal: 300, fast: 180, step: 300 };

export const patrol = (Base) =>
  class extends ground(Base) {
    facings = this.game.world.movers.map(({ value }) => "URDL"[value]);
    walkDue = PERIOD[this.speed];

    otherDues() {
      return [...super.otherDues(), ...this.facings.map(() => this.walkDue)];
    }

    /** Where each hedgehog will be after this instant. */
    walks() {
      const bodies = this.snakes.flatMap(({ cells }) => cells);
      return this.view.movers.map(({ cell }, n) => {
        const next = cell.map((part, axis) => part + STEPS[this.facings[n]][axis]);
        const goesOn = this.walkDue === this.view.time && this.groundAt(next)?.kind === "track" &&
          !bodies.some((body) => same(body, next));
        return goesOn ? next : cell;
      });
    }

    plan(player) {
      if (player === 0) this.steps = this.walks();
      return super.plan(player);
    }

    hits(move, others) {
      const meets = move.moved && this.steps.some((cell) => same(cell, move.cells[0]));
      return meets || super.hits(move, others);
    }

    carryOut(moves, monster) {
      if (this.walkDue === this.view.time) {
        this.walkDue += PERIOD[this.speed];
        this.view.movers.forEach((mover, n) => {
          if (same(mover.cell, this.steps[n])) this.facings[n] = OPPOSITE[this.facings[n]];
          mover.cell = this.steps[n];
        });
      }
      super.carryOut(moves, monster);
    }
  };
