import type { Art } from "../art.ts";
import { crashing } from "../effects/crashing.ts";
import { eating } from "../effects/eating.ts";
import { winning } from "../effects/winning.ts";
import { effects } from "../layers/effects.ts";
import { ghost } from "../layers/ghost.ts";
import { route } from "../layers/route.ts";

/** What no game needs for its first board. */
export const pick = (): Art[] => [{ layers: { ghost, route, effects } }, eating, crashing, winning];
