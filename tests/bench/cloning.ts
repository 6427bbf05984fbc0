// Copying a game of four snakes on 24 × 18, against the platform's copy of its snapshot.
import { createGame } from "../../core/mod.ts";
import { forager } from "../core/support/players.ts";
import { race, ratio } from "./measure.ts";
import type { Row } from "./row.ts";

const FOUR = { mode: "duel", players: 4 };

export function cloning(): Row[] {
  const games = {
    "at the opening": createGame({ ...FOUR, seed: 1 }),
    "with 60 cells of snake": midGame(),
    "with a million commands in its record": longGame(),
  };
  return Object.entries(games).map(([when, game]) => {
    const snapshot = game.snapshot();
    // Each copy is kept, or the compiler could leave out making it.
    const kept = [];
    const repeat = (copy) => (count) => {
      for (let index = 0; index < count; index++) kept[index] = copy();
    };
    const [theirs, ours] = race(
      100,
      repeat(() => structuredClone(snapshot)),
      repeat(() => game.clone()),
    );
    return {
      what: `structuredClone of a snapshot against clone(), four snakes ${when}`,
      measured: ratio(theirs, ours),
      target: "at least 10×",
      met: theirs >= 10 * ours,
    };
  });
}

function midGame() {
  for (let seed = 0;; seed++) {
    const game = createGame({ ...FOUR, seed });
    for (let view; !(view = game.snapshot()).snakes.some(({ crashed }) => crashed); game.step()) {
      if (view.snakes.flatMap(({ cells }) => cells).length >= 60) return game;
      view.snakes.forEach((_, player) => game.steer(player, forager(view, player)));
    }
  }
}

function longGame() {
  const snakes = [2, 6, 10, 14].map((row) => ({ cells: [[row, 5]] }));
  const food = [0, 1, 2, 3, 4, 5].map((column) => ({ cell: [0, column] }));
  const game = createGame({ ...FOUR, seed: 1, layout: { snakes, food } });
  for (let move = 0; move < 250_000; move++) {
    snakes.forEach((_, player) => game.steer(player, "RDLU"[move % 4]));
    game.step();
  }
  if (game.status !== "playing") throw new Error("the game ended early");
  return game;
}
