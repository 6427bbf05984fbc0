import { DEFAULT_CHOICE, type LookChoice, type Outfit, type Taste } from "../look.ts";
import { distinctSnakes } from "./distinct.ts";
import { FOODS } from "./foods.ts";
import { FORCED } from "./forced.ts";
import { GARDENS } from "./gardens.ts";
import { SNAKES } from "./snakes.ts";

export { FOODS, GARDENS, SNAKES };

export function outfitFor(choice: LookChoice, { dark, forced }: Taste): Outfit {
  if (forced) return FORCED;
  const known = (table: object, part: "snake" | "food" | "garden") =>
    Object.hasOwn(table, choice[part]) ? choice[part] : DEFAULT_CHOICE[part];
  const garden = GARDENS[known(GARDENS, "garden")];
  const food = known(FOODS, "food");
  // The other three have no wish of their own.
  const snakes = distinctSnakes([known(SNAKES, "snake"), undefined, undefined, undefined]);
  const outfit = {
    ...garden[dark ? "dark" : "light"],
    skins: snakes.map((id) => SNAKES[id]),
    food: FOODS[food],
  };
  return garden.alter?.(outfit, food, dark) ?? outfit;
}
