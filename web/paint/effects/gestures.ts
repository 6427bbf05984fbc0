import { COLUMN_STEP, NONE, ROW_STEP } from "../../../core/base/grid.ts";
import type { Art } from "../art.ts";
import { hump, TURN } from "../shapes.ts";

const SQUASH_MS = 420;
const NUDGE_MS = 320;

/** A head is flattened by a crash, bumps toward a way that is barred, and wiggles at a tap. */
export const gestures: Art = {
  gesture({ index, crash }, scene) {
    const { last, view: { nudge } } = scene;
    if (crash) {
      const age = scene.motion(last.crashed, SQUASH_MS);
      return { squash: Math.cos(age * TURN * 1.25) * (1 - age) * 0.36 };
    }
    const age = scene.motion(last.nudged, NUDGE_MS);
    if (age === 1 || index !== nudge?.player) return;
    if (nudge.heading === NONE) return { turn: Math.sin(age * TURN * 2) * (1 - age) * 0.6 };
    const bump = hump(age) * 0.14;
    return { x: COLUMN_STEP[nudge.heading] * bump, y: ROW_STEP[nudge.heading] * bump };
  },
};
