import type { Engine } from "../../core/game/engine.ts";
import { type GameRecord, stampOf } from "../../core/game/record.ts";
import { giveCommands, Replay } from "../../core/game/replay.ts";

/**
 * A game of one snake at Step speed, as it stood before the player's last choice. `opening` is that
 * game before its first move, and is left as it is.
 */
export function takeBack(record: GameRecord, opening: Engine): Engine {
  const replay = new Replay(record, opening.clone());
  replay.seek(record.time - 1);
  // A move that the ground made for the player, such as on ice, was no choice.
  for (let { beats } = replay.game.world.players[0];; beats--) {
    const game = playUpTo(beats, record, opening.clone());
    if (beats === 0 || !game.world.players[0].steering.carried) return game;
  }
}

function playUpTo(beats: number, record: GameRecord, game: Engine): Engine {
  const commands = [record.commands[0].filter((command) => stampOf(command) < beats)];
  while (game.world.players[0].beats < beats) {
    giveCommands(game, commands);
    game.step();
  }
  return game;
}
