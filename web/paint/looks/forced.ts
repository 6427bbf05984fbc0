import type { Outfit } from "../look.ts";
import { APPLE, FIRST_SKINS } from "./first.ts";

/** For forced colours: the user's own, through the system colour keywords. */
export const FORCED: Outfit = {
  ground: ["Canvas", "Canvas"],
  plants: [],
  stone: ["GrayText", "CanvasText"],
  ink: "CanvasText",
  mist: "Canvas",
  frame: "CanvasText",
  skins: ["LinkText", "CanvasText", "GrayText", "Canvas"].map((body, player) => ({
    body,
    rim: "CanvasText",
    marks: body === "Canvas" ? "CanvasText" : "Canvas",
    pattern: FIRST_SKINS[player].pattern,
    flat: true,
  })),
  food: { parts: APPLE.parts.map(([, ...shape]) => ["CanvasText", ...shape]) },
};
