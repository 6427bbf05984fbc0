import type { Engine } from "../../../core/game/engine.ts";

/**
 * A game to paint from. Each rollback makes new snakes, and a painter that was handed them would start
 * afresh, in the middle of its animations. This one stays the same object, down to its board and
 * its snakes. It shares their contents with the original, so it must never be played.
 */
export class Likeness {
  readonly game: Engine;

  constructor(original: Engine) {
    this.game = original.clone();
    this.follow(original);
  }

  follow({ world: actual, instants, fraction }: Engine): void {
    const { world } = Object.assign(this.game, { instants, fraction });
    const { board, items, players, movers, notes } = world;
    Object.assign(board, actual.board);
    Object.assign(items, actual.items);
    players.forEach((player, index) => {
      const snake = Object.assign(player.snake, actual.players[index].snake);
      Object.assign(player, actual.players[index], { snake });
    });
    movers.splice(0, Infinity, ...actual.movers);
    for (const name in notes) if (!(name in actual.notes)) delete notes[name];
    Object.assign(notes, actual.notes);
    Object.assign(world, actual, { board, items, players, movers, notes });
  }
}
