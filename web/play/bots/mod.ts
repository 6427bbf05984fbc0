import type { Seater } from "../controller.ts";
import { AutopilotController } from "./autopilot.ts";
import type { BotKind } from "./messages.ts";
import { type Channel, Mind } from "./mind.ts";
import { RivalController } from "./rival.ts";
import { spawnWorker } from "./spawn.ts";

/** Seats a computer player, which thinks in a worker of its own. */
export function botSeater(kind: BotKind, spawn: () => Channel = spawnWorker): Seater {
  const Bot = kind === "autopilot" ? AutopilotController : RivalController;
  return (seat) => new Bot(seat, new Mind(seat, kind, spawn));
}
