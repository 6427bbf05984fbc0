import type { Plan } from "../../play/plan.ts";
import { classic } from "./classic.ts";
import type { Face } from "./face.ts";

/** Plain Classic comes with the screen. The others load when they are played. */
const FACES = {
  classic: () => classic,
  chase: async () => (await import("./chase.ts")).chase,
  duel: async () => (await import("./duel.ts")).duel,
  race: async () => (await import("./variants.ts")).race,
  watch: async () => (await import("./variants.ts")).watched,
  daily: async () => (await import("./variants.ts")).daily,
};

type Circumstances = Pick<Plan, "ghost" | "daily"> & { assisted?: boolean };

export function faceLoader(
  mode: Plan["options"]["mode"],
  { ghost, assisted, daily }: Circumstances,
): () => Face | Promise<Face> {
  return FACES[ghost ? "race" : assisted ? "watch" : daily ? "daily" : mode];
}
