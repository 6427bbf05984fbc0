// Ways to score in a game that is on screen.
import { DIRECTIONS } from "../../../core/base/grid.ts";
import { playModel } from "../../../core/bots/model/mod.ts";
import { createEngine } from "../../../core/game/create.ts";
import { actionOf } from "../../../core/game/record.ts";
import { assert } from "../../assert.ts";
import { forager } from "../../core/support/players.ts";
import { until } from "./app.ts";
import type { Stage } from "./stage.ts";

/**
 * Plays any game up to a score, move by move on the page's clock, so that rivals and the monster
 * move too. It asks of the page only what release 1.0 has as well.
 */
export async function forage(play: Stage, score: number): Promise<void> {
  // The stage cannot see release 1.0 load its rival, so each frame leaves time for that.
  await until(async () => {
    if (await play.phase() === "ready") await play.press("ArrowDown");
    if (await play.phase() === "countdown") await play.run(100);
    return await play.phase() === "playing";
  });
  for (let moves = 0;; moves++) {
    const view = await play.snapshot();
    if (view.snakes[0].score >= score) return;
    assert(
      !view.snakes[0].crashed && moves < 500,
      `no score of ${score} in ${JSON.stringify(view)}`,
    );
    await play.page.evaluate(async (way) => {
      const { game } = document.querySelector("snake-app");
      game.steer(0, way);
      await stage.run(game.world.players[0].timer.due - game.world.time);
    }, forager(view));
  }
}

/** Swipes to start a Classic game with any twists, and follows the model player up to a score. */
export async function followModel(play: Stage, score: number): Promise<void> {
  const [commands] = modelGame(await play.setup(), score).record().commands;
  if (await play.phase() === "ready") await play.swipe(DIRECTIONS[actionOf(commands[0])]);
  await play.page.evaluate(([commands, score]) => {
    const { game } = document.querySelector("snake-app");
    while (game.status === "playing" && game.world.players[0].score < score) {
      for (const command of commands) {
        if (command >> 3 === game.stamp(0)) game.command(0, command & 7);
      }
      game.step();
    }
  }, [[...commands], score]);
  await play.moves();
}

function modelGame(setup, score: number) {
  for (let seed = 1; seed <= 20; seed++) {
    const game = playModel(createEngine(setup), seed, { moves: 300 });
    if (game.world.players[0].score >= score) return game;
  }
  throw new Error(`The model player does not reach ${score}`);
}
