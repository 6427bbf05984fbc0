// Whole games between pilots, under the referee's eye.
import { Random } from "../../../../core/base/random.ts";
import { createEngine } from "../../../../core/game/create.ts";
import { draw } from "../picture.ts";
import { make } from "../random_play.ts";
import { pilot } from "./pilot.ts";
import { Referee } from "./referee.ts";

/**
 * Plays a game to its end, or for `instants`. `watch(game)` may return a function, which is called
 * after each instant with the calls that led up to it. A fault is thrown with what reproduces it.
 */
export function tryOut(options, instants, watch = () => {}) {
  const random = new Random(options.seed);
  let game;
  try {
    game = createEngine(options);
    const afterInstant = watch(game);
    const referee = new Referee(game);
    const steered = game.logs.map(() => -1);
    while (game.status === "playing" && game.instants < instants) {
      const calls = game.world.players.slice(0, game.setup.players).flatMap((player, index) => {
        if (player.out || steered[index] === player.beats) return [];
        steered[index] = player.beats;
        // On ice and arrows a turn would wait, and be stale by the time that it was made.
        if (player.steering.carried) return [];
        const turn = ["steer", index, pilot(referee.ground, index, random)];
        return random.below(40) > 0
          ? [turn]
          : [turn, ["changeSpeed", index, random.below(2) || -1]];
      });
      make(calls, game);
      game.step();
      referee.look();
      afterInstant?.(calls);
    }
    return game;
  } catch (error) {
    throw new Error(`${error.message}\n${describe(options, game)}`, { cause: error });
  }
}

export function describe(options, game) {
  if (!game) return JSON.stringify(options);
  const view = game.snapshot();
  const rows = draw(view).split("\n").map((row) => row.split(" "));
  for (const { kind, cell: [row, column] } of [...view.movers, ...view.tiles ?? []]) {
    if (rows[row][column] === ".") rows[row][column] = kind[0];
  }
  const picture = rows.map((row) => row.join(" ")).join("\n");
  return `at instant ${game.instants} of ${JSON.stringify(options)}\n${picture}`;
}
