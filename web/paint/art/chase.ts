import type { Art } from "../art.ts";
import type { Look } from "../look.ts";
import type { View } from "../view.ts";
import { EXTRAS } from "./extras.ts";
import { monster } from "./monster.ts";
import { numbers } from "./numbers.ts";
import { squares } from "./squares.ts";

export function pick({ game }: View, { original }: Look): Art[] {
  if (game.setup.mode !== "chase") return [];
  return original ? [squares] : [numbers, monster, ...EXTRAS];
}
