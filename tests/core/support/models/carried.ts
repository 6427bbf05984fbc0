import { ground } from "./ground.ts";

/** Arrows and ice: the next move is decided, and the turns that wait go on waiting. */
export const carried = (Base) =>
  Base.prototype.carry ? Base : class extends ground(Base) {
    /** Each snake whose head has just moved onto a tile of one kind, with that tile. */
    entries(kind, tiles, moves) {
      return this.snakes.flatMap(({ cells: [head], crashed }, player) => {
        const hasEntered = !crashed && moves[player].moved && !this.hasFlipped(player);
        const tile = hasEntered && this.groundAt(head, tiles);
        return tile?.kind === kind ? [[player, tile]] : [];
      });
    }

    checkTiles(before, after, moves) {
      super.checkTiles(before, after, moves);
      this.snakes.forEach(({ cells: [head], heading }, player) => {
        const state = this.states[player];
        if (head && state.carried && this.isWall(this.ahead(head, heading))) state.carried = false;
      });
    }

    hasFlipped(player) {
      return this.twists.includes("flip") && this.states[player].fed;
    }

    carry(player, direction) {
      const [snake, state] = [this.snakes[player], this.states[player]];
      if (this.isWall(this.ahead(snake.cells[0], direction))) return;
      if (direction !== snake.heading) state.queue = [];
      snake.heading = direction;
      state.carried = true;
    }

    plan(player) {
      const state = this.states[player];
      if (!state.carried || state.due !== this.view.time) return super.plan(player);
      state.carried = false;
      state.queue.unshift(this.snakes[player].heading);
      return super.plan(player);
    }
  };
