import { COLUMN_STEP, NONE, ROW_STEP } from "../../../core/base/grid.ts";
import type { Art } from "../art.ts";
import type { Scene } from "../scene.ts";
import { clamp, hump, TURN } from "../shapes.ts";
import type { Actor, Gesture } from "../snake/head.ts";

const SQUASH_MS = 420;
const NUDGE_MS = 320;
const GULP_MS = 240;

/** What brings a snake's head to life. */
export const gestures: Art = {
  gesture(actor, scene) {
    const { crash, index } = actor.player;
    const { status, winner } = scene.world;
    if (crash) {
      const age = scene.motion(scene.last.crashed, SQUASH_MS);
      return { eyes: "dazed", squash: Math.cos(age * TURN * 1.25) * (1 - age) * 0.36 };
    }
    if (status === "won" || winner === index) return { eyes: "shut", gape: 0.8 };
    return { ...foraging(actor, scene), ...nudged(actor, scene) };
  },
};

/** It eyes the nearest food unless it is turning, opens wide for it, and gulps. */
function foraging({ player: { snake, index }, pose, ateAt }: Actor, scene: Scene): Gesture {
  const { idleTime, world: { board, items } } = scene;
  const [[x, y, angle]] = pose.headPlaces();
  const distance = (cell: number) => board.distance(cell, snake.head);
  const [food] = items.all.map(({ cell }) => cell).sort((a, b) => distance(a) - distance(b));
  const [foodX, foodY] = scene.centre(food);
  const isAhead = items.at(pose.ahead) !== undefined;
  const gulp = scene.motion(ateAt, GULP_MS);
  // Each snake blinks and flicks its tongue to a beat of its own.
  const beat = idleTime && idleTime / 330 + index * 2;
  return {
    eyes: !pose.intent && Math.sin(beat * 0.53) > 0.996 ? "shut" : "open",
    gaze: pose.intent || (food === undefined ? 0 : Math.atan2(foodY - y, foodX - x) - angle),
    gape: clamp(isAhead ? 0.35 + pose.progress : 1 - gulp * 2.5),
    tongue: isAhead ? 0 : clamp(Math.sin(beat) * 6 - 5),
    swell: hump(gulp) * 0.2,
  };
}

/** It bumps toward a way that is barred, and wiggles at a tap. */
function nudged({ player }: Actor, scene: Scene): Gesture | undefined {
  const { nudge } = scene.view;
  if (player.index !== nudge?.player) return;
  const age = scene.motion(scene.last.nudged, NUDGE_MS);
  if (nudge.heading === NONE) return { turn: Math.sin(age * TURN * 2) * (1 - age) * 0.6 };
  const bump = hump(age) * 0.14;
  return { x: COLUMN_STEP[nudge.heading] * bump, y: ROW_STEP[nudge.heading] * bump };
}
