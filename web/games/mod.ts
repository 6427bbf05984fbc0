import type { Mode } from "../../core/internal.ts";
import * as classic from "./classic.ts";
import type { Face } from "./face.ts";

/** Classic is on the first screen; the others load when they are played. */
export const FACES: Record<Mode, () => { face: Face } | Promise<{ face: Face }>> = {
  classic: () => classic,
  chase: () => import("./chase.ts"),
  duel: () => import("./duel.ts"),
};
