import { html, type TemplateResult } from "lit";
import type { LookPart } from "../data/prizes.ts";
import { FOOD_NAMES, GARDEN_NAMES, SNAKE_NAMES } from "../text/looks.ts";
import { cells } from "../ui/picture.ts";
import "../ui/preview.ts";
import { still } from "../ui/still.ts";
import type { App } from "./app.ts";

const scene = (width: number, height: number, snake: string, food?: string) =>
  still({
    mode: "classic",
    width,
    height,
    layout: {
      snakes: [{ cells: cells(snake), heading: "R" }],
      food: food ? [{ cell: cells(food)[0] }] : [],
    },
  });

/** For each part of a look, the names of its choices and a position that shows it off. */
export const LOOK_PARTS = {
  snake: { names: SNAKE_NAMES, show: scene(3, 2, "12 11 01 00 10") },
  food: { names: FOOD_NAMES, show: scene(2, 1, "00", "01") },
  garden: { names: GARDEN_NAMES, show: scene(5, 4, "12 11 21 20", "14") },
};

/** The player's look, with one part changed. */
export function lookPicture({ look, settings }: App, part: LookPart, id: string): TemplateResult {
  const choice = { ...settings, [part]: id };
  return html`<snake-preview .show=${
    LOOK_PARTS[part].show
  } .base=${look} .choice=${choice}></snake-preview>`;
}
