import type { Match } from "../play/match.ts";
import * as classic from "./classic.ts";
import type { Face } from "./face.ts";

type FaceLoader = () => { face: Face } | Promise<{ face: Face }>;

/** Classic is on the first screen; the others load when they are played. */
const FACES = {
  classic: () => classic,
  chase: () => import("./chase.ts"),
  duel: () => import("./duel.ts"),
  race: () => import("./race.ts"),
  watch: () => import("./watch.ts"),
};

export function faceLoader({ game, context }: Match): FaceLoader {
  return FACES[context.ghost ? "race" : context.assisted ? "watch" : game.setup.mode];
}
