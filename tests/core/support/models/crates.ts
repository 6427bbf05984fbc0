import { assert, assertEquals } from "../../../assert.ts";
import { OPPOSITE, same } from "../players.ts";
import {
  addItem,
  adopt,
  ageOf,
  among,
  beside,
  hasMover,
  itemsOf,
  remove,
  tilesOf,
  withOwnFood,
} from "./pieces.ts";

export const crates = (Base) =>
  class extends withOwnFood(Base) {
    carryOut(moves, monster) {
      this.unpushed = moves;
      super.carryOut(moves, monster);
    }

    // Crates move after flying food, and before anything is eaten.
    apply(move, player) {
      if (this.unpushed) this.push(this.unpushed);
      this.unpushed = undefined;
      super.apply(move, player);
    }

    push(moves) {
      const bodies = this.snakes.map(({ crashed }, player) => crashed ? [] : moves[player].cells);
      const pushes = itemsOf(this, "crate").flatMap((crate) => {
        const move = moves.find(({ moved }, n) =>
          moved && among(bodies[n].slice(0, 1), crate.cell)
        );
        const way = move && [..."URDL"].find((way) => same(this.ahead(move.from, way), crate.cell));
        return move ? { crate, end: beside(this, crate.cell, way) } : [];
      }).sort(({ crate: a }, { crate: b }) => a.cell[0] - b.cell[0] || a.cell[1] - b.cell[1]);
      for (const { crate, end } of pushes) {
        const things = [...this.view.items, ...this.view.food].map(({ cell }) => cell);
        const slides = !this.isSolid(end) && !among([...bodies.flat(), ...things], end) &&
          !hasMover(this, end) && pushes.filter((push) => same(push.end, end)).length === 1;
        const mark = tilesOf(this, "mark").find(({ cell }) => same(cell, end));
        remove(this, crate);
        if (slides && mark) {
          remove(this, mark);
          this.view.food.push({ cell: end, value: 1 });
        } else if (slides && this.canArrive(end)) addItem(this, { ...crate, cell: end });
      }
    }

    isSolid(cell) {
      return this.isWall(cell) || among(this.view.portals ?? [], cell);
    }

    /** Whether ten pushes could bring a crate to a mark. */
    canArrive(start) {
      const cells = new Map([[String(start), start]]);
      for (let pushes = 0; pushes < 10; pushes++) {
        for (const cell of [...cells.values()]) {
          for (const way of "URDL") {
            const [to, from] = [way, OPPOSITE[way]].map((way) => beside(this, cell, way));
            if (!this.isSolid(to) && !this.isSolid(from)) cells.set(String(to), to);
          }
        }
      }
      return tilesOf(this, "mark").some(({ cell }) => cells.has(String(cell)));
    }

    followUp(moves) {
      super.followUp(moves);
      for (const crate of itemsOf(this, "crate")) if (ageOf(this, crate) >= 80) remove(this, crate);
      // A mark may go if there is no place for its crate, and plain food comes if none is left.
      const { tiles = [], food } = this.game.snapshot();
      for (const mark of tilesOf(this, "mark")) {
        if (!tiles.some(({ cell }) => same(cell, mark.cell))) remove(this, mark);
      }
      adopt(this, "tiles", "mark");
      adopt(this, "items", "crate", 1);
      const marks = tilesOf(this, "mark").length;
      assert(itemsOf(this, "crate").length >= marks, "every mark has a crate");
      if (marks + this.view.food.length === 0 && this.freeCells() > 0) this.adoptFood();
      assertEquals(this.view.food.length, food.length);
      assert(marks + food.length <= (this.hasPlenty ? 4 : 2));
    }
  };
