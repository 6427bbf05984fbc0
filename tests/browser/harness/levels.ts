import { DIRECTIONS } from "../../../core/base/grid.ts";
import { createLevel, type Level, solutionOf } from "../../../core/levels/mod.ts";
import type { Stage } from "./stage.ts";

/** Plays the level on screen by its stored solution, and gives the words of the result. */
export async function solve(
  play: Stage,
  level: Level,
  steer: (direction: string) => Promise<void>,
): Promise<string> {
  const twin = createLevel(level);
  const { world } = twin;
  const [player] = world.players;
  // Painting each frame between two turns would take most of a test's time.
  const runTo = (time: number) =>
    play.page.evaluate((time) => document.querySelector("snake-app").game.runUntil(time), time);
  for (const move of solutionOf(level)) {
    const isTurn = move !== "." && twin.command(0, DIRECTIONS.indexOf(move));
    const [way, { beats }, { time }] = [DIRECTIONS[player.steering.upcoming], player, world];
    twin.step();
    if (level.speed === "step") {
      if (player.beats > beats) await steer(way);
    } else if (isTurn || time === 0) {
      await runTo(time);
      await steer(isTurn ? move : way);
    }
  }
  await runTo(world.time);
  return play.result();
}
