import { same } from "../players.ts";
import { beside, hasMover, turnOf } from "./pieces.ts";

const TURNED = { U: "D", D: "U", L: "R", R: "L" };

export const flying = (Base) =>
  class extends Base {
    hops = 0;
    courses = new Map();

    carryOut(moves, monster) {
      const hops = Math.floor(turnOf(this) / 2);
      if (hops > this.hops) this.view.food.forEach((food) => this.hop(food, moves));
      this.hops = hops;
      super.carryOut(moves, monster);
    }

    hop(food, moves) {
      const { width, height } = this.view;
      const entering = (cell) =>
        moves.findIndex(({ moved, cells }, player) =>
          moved && !this.snakes[player].crashed && same(cells[0], cell)
        );
      if (entering(food.cell) >= 0) return;
      const [v, h] = this.courses.get(food) ??
        [food.cell[0] < height / 2 ? "D" : "U", food.cell[1] < width / 2 ? "R" : "L"];
      const landing = ([v, h]) => beside(this, beside(this, food.cell, v), h);
      const course = [[v, h], [v, TURNED[h]], [TURNED[v], h], [TURNED[v], TURNED[h]]]
        .find((course) => this.isFree(landing(course)) && !hasMover(this, landing(course)));
      if (!course) return this.courses.delete(food);
      const catcher = entering(landing(course));
      if (catcher >= 0) {
        const { cells } = this.snakes[catcher];
        if (entering(cells.at(-1)) >= 0) return;
        moves[catcher].cells = [landing(course), ...cells];
      }
      food.cell = landing(course);
      this.courses.set(food, course);
    }
  };
