import type { Look } from "../paint/look.ts";
import { outfitFor } from "../paint/looks/catalog.ts";
import { WORLDS } from "../play/journey.ts";
import type { App } from "./app.ts";

/** A board starts its painting afresh for each new object. */
const looks = new Map<string, Look>();

/** The player's snake and food, in a world's garden. Outside the Journey, their own look. */
export function lookIn({ look, settings: { snake, food } }: App, world = 0): Look {
  if (!WORLDS[world - 1]) return look;
  const { dark, forced, calm, original } = look;
  const choice = { snake, food, garden: WORLDS[world - 1].garden, original };
  const taste = { dark, forced, calm };
  const key = JSON.stringify([choice, taste]);
  if (!looks.has(key)) looks.set(key, { ...outfitFor(choice, taste), ...taste, original });
  return looks.get(key)!;
}
