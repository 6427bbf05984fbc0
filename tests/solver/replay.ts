import type { Direction } from "../../core/base/grid.ts";
import type { Engine } from "../../core/game/engine.ts";
import { createLevel, type Level } from "../../core/levels/mod.ts";

export function replay(level: Level, steps: string): Engine {
  const game = createLevel(level);
  for (const step of steps) {
    if (step !== ".") game.steer(0, step as Direction);
    game.step();
  }
  return game;
}

/** Whether the steps take three stars, with none to spare. */
export function solves(level: Level, steps: string): boolean {
  return replay(level, steps).snapshot().stars === 3 &&
    replay(level, steps.slice(0, -1)).status === "playing";
}
