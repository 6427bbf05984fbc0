import type { Engine } from "../../core/game/engine.ts";
import type { Rival } from "../data/types.ts";
import type { Pilot } from "../play/match.ts";
import { AutopilotDriver } from "./autopilot_driver.ts";
import { Mind } from "./mind.ts";
import { RivalDriver } from "./rival_driver.ts";

/** Starts a rival, or with no level the autopilot. */
export function createPilot(
  game: Engine,
  rival: Rival | undefined,
  onFailure: () => void,
): Pilot {
  const url = document.querySelector<HTMLMetaElement>("meta[name=bot-worker]")!.content;
  const worker = new Worker(url, { type: "module" });
  worker.onerror = onFailure;
  const mind = new Mind(worker, game, rival);
  return rival ? new RivalDriver(game, mind) : new AutopilotDriver(game, mind);
}
