import { DIRECTIONS } from "../../../core/base/grid.ts";
import { createLevel, type Level, solutionOf } from "../../../core/levels/mod.ts";
import type { Stage } from "./stage.ts";

/** The longest frame that the app does not take for a stall. Few frames make for a quick test. */
const FRAME_MS = 900;

/** Plays the level on screen by its stored solution, and gives the words of the result. */
export async function solve(
  play: Stage,
  level: Level,
  steer: (direction: string) => Promise<void>,
): Promise<string> {
  const twin = createLevel(level);
  const { world } = twin;
  const [player] = world.players;
  let shown = 0;
  for (const move of solutionOf(level)) {
    const isTurn = move !== "." && twin.command(0, DIRECTIONS.indexOf(move));
    const [way, { beats }, { time }] = [DIRECTIONS[player.steering.upcoming], player, world];
    twin.step();
    if (level.speed === "step") {
      if (player.beats > beats) await steer(way);
    } else if (isTurn || time === 0) {
      if (time > shown) await play.run(time - shown, FRAME_MS);
      shown = time;
      await steer(isTurn ? move : way);
    }
  }
  await play.run(level.speed === "step" ? 0 : world.time - shown, FRAME_MS);
  await play.run(FRAME_MS, FRAME_MS);
  return play.result();
}
