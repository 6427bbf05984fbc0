import { same } from "../players.ts";
import { hasMover } from "./pieces.ts";

export const peaceful = (Base) =>
  class extends Base {
    /** Each snake that would crash stays as it is, which may hold up another. */
    amend(planned) {
      let moves = super.amend(planned);
      for (const _ of this.snakes) {
        moves = moves.map((move, player) => {
          const still = { ...move, moved: false, cells: this.snakes[player].cells };
          return super.hits(move, moves.toSpliced(player, 1)) ? still : move;
        });
      }
      this.amended = moves;
      return moves;
    }

    hits(move, others) {
      return !this.amended?.includes(move) && super.hits(move, others);
    }

    /** After the moves and before anything comes or goes, the snakes that were due and stayed wait. */
    settle(moves) {
      super.settle(moves);
      const isHeld = (player) =>
        this.states[player].due === this.view.time && !moves[player].moved &&
        this.snakes[player].heading;
      const bodies = this.snakes.flatMap(({ cells }) => cells);
      this.snakes.forEach(({ cells }, player) => {
        const state = this.states[player];
        if (moves[player].moved) state.waited = 0;
        if (!isHeld(player)) return;
        state.waited = (state.waited ?? 0) + 1;
        if (cells.length === 1) return;
        state.facing = [..."URDL"].find((way) => same(this.ahead(cells[1], way), cells[0]));
        for (const turn of state.queue.splice(0).slice(0, 1)) this.steer(player, turn);
        const isBarred = (cell) =>
          this.isWall(cell) || hasMover(this, cell) ||
          bodies.filter((body) => same(body, cell)).length >
            +(cells.length > 2 && same(cell, cells.at(-1)));
        const isShutIn = [..."URDL"].every((way) => isBarred(this.ahead(cells[0], way)));
        if (isShutIn || (this.snakes.length > 1 && state.waited > 30)) cells.pop();
      });
    }

    carryOut(moves, monster) {
      super.carryOut(moves, monster);
      const best = Math.max(...this.snakes.map(({ score }) => score));
      if (best < 20) return;
      const leaders = this.snakes.filter(({ score }) => score === best);
      this.status = this.game.setup.players > 1 ? "over" : "won";
      if (this.status === "won" || leaders.length > 1) return;
      this.view.winner = this.snakes.indexOf(leaders[0]);
    }
  };
