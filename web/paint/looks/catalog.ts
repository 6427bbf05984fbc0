import { DEFAULT_CHOICE, type LookChoice, type Outfit, type Skin, type Taste } from "../look.ts";
import { FOODS } from "./foods.ts";
import { FORCED } from "./forced.ts";
import { GARDENS } from "./gardens.ts";
import { SNAKES } from "./snakes.ts";

export { FOODS, GARDENS, SNAKES };

const PLAYERS = 4;

export function outfitFor(choice: LookChoice, { dark, forced }: Taste): Outfit {
  if (forced) return FORCED;
  const known = (table: object, part: "snake" | "food" | "garden") =>
    Object.hasOwn(table, choice[part]) ? choice[part] : DEFAULT_CHOICE[part];
  const garden = GARDENS[known(GARDENS, "garden")];
  const food = known(FOODS, "food");
  const outfit = {
    ...garden[dark ? "dark" : "light"],
    skins: withRivals(SNAKES[known(SNAKES, "snake")]),
    food: FOODS[food],
  };
  return garden.alter?.(outfit, food, dark) ?? outfit;
}

/** The chosen snake, and the first in the catalog that share no hue or pattern with any before. */
function withRivals(chosen: typeof SNAKES[string]): Skin[] {
  const skins = [chosen];
  for (const skin of Object.values(SNAKES)) {
    if (skins.every(({ hue, pattern }) => hue !== skin.hue && pattern !== skin.pattern)) {
      skins.push(skin);
    }
  }
  return skins.slice(0, PLAYERS);
}
