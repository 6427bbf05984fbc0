import type { Art } from "../art.ts";
import { bitmapStamp } from "../bitmaps.ts";
import { crashing } from "../effects/crashing.ts";
import { eating } from "../effects/eating.ts";
import { gestures } from "../effects/gestures.ts";
import { winning } from "../effects/winning.ts";
import { effects } from "../layers/effects.ts";
import { ghost } from "../layers/ghost.ts";
import { movers } from "../layers/movers.ts";
import { route } from "../layers/route.ts";
import { walls } from "../layers/walls.ts";

/** What no game of plain Classic needs for its first board. Twists and Chase build on it. */
export const EXTRAS: Art[] = [
  { layers: { ghost, route, movers, cover: walls, effects }, stampFor: bitmapStamp },
  gestures,
  eating,
  crashing,
  winning,
];

export const pick = (): Art[] => EXTRAS;
