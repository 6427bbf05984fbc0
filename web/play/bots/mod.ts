import type { Occupant } from "../../data/types.ts";
import type { Seater } from "../controller.ts";
import { AutopilotController } from "./autopilot.ts";
import { Finale } from "./finale.ts";
import { type Channel, Mind } from "./mind.ts";
import { RivalController } from "./rival.ts";
import { spawnWorker } from "./spawn.ts";

export function autopilotSeater(spawn: () => Channel = spawnWorker): Seater {
  return (seat) => new AutopilotController(seat, new Mind(seat, "autopilot", spawn));
}

/**
 * Seats one match's rivals, by player. Each thinks in a worker of its own: they all have to answer
 * within the same move, and a phone has more cores than speed.
 */
export function rivalSeaters(
  seats: readonly Occupant[],
  spawn: () => Channel = spawnWorker,
): (Seater | undefined)[] {
  const rivals = seats.flatMap((kind, player) => kind === "person" ? [] : { player, kind });
  let finale: Finale;
  return seats.map((kind) =>
    kind === "person" ? undefined : (seat) =>
      new RivalController(
        seat,
        new Mind(seat, kind, spawn),
        finale ??= new Finale(seat.game, rivals),
      )
  );
}
