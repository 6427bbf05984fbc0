import type { Art } from "../art.ts";
import { crashing } from "../effects/crashing.ts";
import { eating } from "../effects/eating.ts";
import { gestures } from "../effects/gestures.ts";
import { winning } from "../effects/winning.ts";
import { effects } from "../layers/effects.ts";
import { ghost } from "../layers/ghost.ts";
import { route } from "../layers/route.ts";
import { walls } from "../layers/walls.ts";

/** What no game needs for its first board. */
export const pick = (): Art[] => [
  { layers: { ghost, route, cover: walls, effects } },
  gestures,
  eating,
  crashing,
  winning,
];
