import { STEPS } from "../picture.ts";
import { same } from "../players.ts";
import { ground } from "./ground.ts";

const PERIOD = { slow: 440, normal: 300, fast: 180, step: 300 };

const stepFrom = (cell, way) => cell.map((part, axis) => part + STEPS["URDL"[way % 4]][axis]);

export const patrol = (Base) =>
  class extends ground(Base) {
    walkDue = PERIOD[this.speed];

    otherDues() {
      return [...super.otherDues(), ...this.view.movers.map(() => this.walkDue)];
    }

    /** Where each hedgehog will be after this instant. */
    walks() {
      const bodies = this.snakes.flatMap(({ cells }) => cells);
      return this.view.movers.map(({ cell, value }) => {
        const next = stepFrom(cell, value);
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
          if (same(mover.cell, this.steps[n])) mover.value = (mover.value + 2) % 4;
          mover.cell = this.steps[n];
        });
      }
      super.carryOut(moves, monster);
    }

    /** One goes home if it has no track but its own cell, and all do when the tracks go. */
    checkTiles(before, after, moves) {
      super.checkTiles(before, after, moves);
      const isTrack = (cell) => this.groundAt(cell)?.kind === "track";
      this.view.movers = this.view.movers.filter(({ cell, value }) =>
        isTrack(cell)
          ? [value, value + 2].some((way) => isTrack(stepFrom(cell, way)))
          : this.groundAt(cell)
      );
    }
  };
