import { same } from "../players.ts";
import { ground } from "./ground.ts";

const REFLECTED = { U: "U", D: "D", L: "R", R: "L" };

export const mirror = (Base) =>
  class extends ground(Base) {
    plan(player) {
      const [you, twin] = this.snakes;
      if (player === 1) twin.heading = REFLECTED[you.heading] ?? null;
      return super.plan(player);
    }

    hits(move, others) {
      const { width } = this.view;
      const column = move.cells[0][1];
      const isGlass = Math.abs(2 * column - (width - 1)) <= 1 ||
        (this.twists.includes("wrap") && [0, width - 1].includes(column));
      return super.hits(move, isGlass ? [] : others);
    }

    judgeCrashes(crashes) {
      for (const snake of crashes) snake.crashed = true;
      this.status = "lost";
    }

    carryOut(moves, monster) {
      const isHeld = moves.some(({ moved }) => !moved);
      super.carryOut(moves.map((move) => isHeld ? { ...move, moved: false } : move), monster);
    }

    /** What each gains or loses is reckoned from the score before the move. */
    apply(move, player) {
      const [you, twin] = this.snakes;
      if (player === 0) this.scoreBefore = you.score;
      else twin.score = this.scoreBefore;
      super.apply(move, player);
      if (player === 0) return;
      you.score = Math.max(0, you.score + twin.score - this.scoreBefore);
      twin.score = 0;
    }

    followUp(moves) {
      super.followUp(moves);
      const { width } = this.view;
      const mines = (this.game.snapshot().tiles ?? []).filter(({ kind }) => kind === "mine");
      const isBarred = ([row, column]) =>
        [[row, column], [row, width - 1 - column]].some((cell) =>
          this.isWall(cell) || mines.some((mine) => same(mine.cell, cell))
        );
      const openSides = (cell) => [..."URDL"].filter((way) => !isBarred(this.ahead(cell, way)));
      this.followItems((cell) => isBarred(cell) || openSides(cell).length < 2);
    }
  };
