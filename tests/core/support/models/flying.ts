import { same } from "../players.ts";
import { beside, hasMover, turnOf } from "./pieces.ts";

const COURSES = ["UL", "UR", "DL", "DR"];
const TURNED = { U: "D", D: "U", L: "R", R: "L" };

export const flying = (Base) =>
  class extends Base {
    hops = 0;

    carryOut(moves, monster) {
      const hops = Math.floor(turnOf(this) / 2);
      if (hops > this.hops) this.view.food.forEach((food) => this.hop(food, moves));
      this.hops = hops;
      super.carryOut(moves, monster);
    }

    hop(food, moves) {
      const { width, height } = this.view;
      const entering = (cell) =>
        [...moves.keys()].filter((player) =>
          moves[player].moved && !this.snakes[player].crashed && same(moves[player].cells[0], cell)
        );
      if (entering(food.cell).length > 0) return;
      const [v, h] = COURSES[food.course] ??
        [food.cell[0] < height / 2 ? "D" : "U", food.cell[1] < width / 2 ? "R" : "L"];
      const landing = ([v, h]) => beside(this, beside(this, food.cell, v), h);
      const course = [[v, h], [v, TURNED[h]], [TURNED[v], h], [TURNED[v], TURNED[h]]]
        .find((course) => this.isFree(landing(course)) && !hasMover(this, landing(course)));
      if (!course) return delete food.course;
      const catchers = entering(landing(course));
      if (catchers.some((n) => entering(this.snakes[n].cells.at(-1)).length > 0)) return;
      for (const n of catchers) moves[n].cells = [landing(course), ...this.snakes[n].cells];
      food.cell = landing(course);
      food.course = COURSES.indexOf(course.join(""));
    }
  };
