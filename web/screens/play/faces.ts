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
  daily: async () => (await import("./daily.ts")).daily,
  shelved: async () => (await import("./shelved.ts")).shelvedFace,
  journey: async () => (await import("./journey.ts")).journeyFace,
};

type Circumstances = Pick<Plan, "ghost" | "daily" | "level"> & { assisted?: boolean };

export function faceLoader(
  mode: Plan["options"]["mode"],
  { ghost, assisted, daily, level }: Circumstances,
): () => Face | Promise<Face> {
  if (level) return FACES[level.source === "journey" ? "journey" : "shelved"];
  return FACES[daily ? "daily" : ghost ? "race" : assisted ? "watch" : mode];
}

/** What every game shows once it has stopped, and what follows. */
export const loadPanels = () => import("./panels.ts");
