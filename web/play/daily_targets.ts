import { boardOf } from "../../core/game/daily_board.ts";
import type { Targets } from "../../core/game/daily_medals.ts";
import type { Challenge } from "../../core/game/daily_version.ts";
import { keepTargets, keptTargets } from "../data/daily.ts";
import type { Store } from "../data/store.ts";
import type { TargetsQuestion } from "./bots/messages.ts";
import { spawnWorker } from "./bots/spawn.ts";

/** How long to wait before asking again, if the worker could not be had. */
const RETRY_MS = 5000;

let isWorking = false;
let failedAt = -Infinity;

/**
 * A challenge's targets, or nothing until the model player has set them, when the page is drawn
 * again. It takes one board at a time, and that drawing asks for the next.
 */
export function targetsOf(
  { store, redraw }: { store: Store; redraw(): void },
  challenge: Challenge,
): Targets | undefined {
  const kept = keptTargets(store, challenge);
  if (kept || isWorking || performance.now() < failedAt + RETRY_MS) return kept;
  isWorking = true;
  const worker = spawnWorker();
  const finish = () => {
    worker.terminate();
    isWorking = false;
    redraw();
  };
  worker.onmessage = ({ data }: MessageEvent<Targets>) => {
    keepTargets(store, challenge, data);
    finish();
  };
  worker.onerror = () => {
    failedAt = performance.now();
    finish();
  };
  worker.postMessage({ targetsOf: boardOf(challenge) } satisfies TargetsQuestion);
}
