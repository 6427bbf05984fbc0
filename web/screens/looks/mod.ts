import { html, type TemplateResult } from "lit";
import { DEFAULT_CHOICE } from "../../paint/look.ts";
import { FOODS, GARDENS, SNAKES } from "../../paint/looks/catalog.ts";
import type { Show } from "../../paint/view.ts";
import { adoptStyle } from "../../platform/style.ts";
import { HOME } from "../../text/home.ts";
import { FOOD_NAMES, GARDEN_NAMES, SNAKE_NAMES } from "../../text/looks.ts";
import { LOOKS } from "../../text/settings.ts";
import "../../ui/demo.ts";
import { tiles } from "../../ui/fields.ts";
import { cells } from "../../ui/picture.ts";
import { still } from "../../ui/still.ts";
import "../../ui/preview.ts";
import type { App } from "../app.ts";
import { page } from "../page.ts";
import style from "./looks.css" with { type: "text" };

adoptStyle(style);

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

interface Part {
  all: Record<string, { free?: boolean }>;
  names: Record<string, string>;
  /** A position that shows this part off. */
  show: Show;
}

const PARTS: Record<"snake" | "food" | "garden", Part> = {
  snake: { all: SNAKES, names: SNAKE_NAMES, show: scene(3, 2, "12 11 01 00 10") },
  food: { all: FOODS, names: FOOD_NAMES, show: scene(2, 1, "00", "01") },
  garden: { all: GARDENS, names: GARDEN_NAMES, show: scene(5, 4, "12 11 21 20", "14") },
};

/** Picks the snake, the food and the garden, under a picture that moves in them. */
export function looksPage(app: App): TemplateResult {
  const { look, settings } = app;
  const picker = (part: keyof typeof PARTS) => {
    const { all, names, show } = PARTS[part];
    const tile = ([id, { free }]: [string, { free?: boolean }]) => ({
      label: names[id],
      picture: html`<snake-preview .show=${show} .base=${look} .choice=${{
        ...settings,
        [part]: id,
      }}></snake-preview>`,
      on: (settings[part] in all ? settings[part] : DEFAULT_CHOICE[part]) === id,
      act: () => app.choose({ [part]: id }),
      isBarred: !free,
      remark: free ? undefined : LOOKS.locked,
    });
    const freeFirst = Object.entries(all).sort(([, a], [, b]) => Number(!a.free) - Number(!b.free));
    return tiles(LOOKS[part], "radio", freeFirst.map(tile));
  };
  return page(
    app,
    HOME.looks,
    html`
      <div class="showcase">
        <snake-demo .look=${look}></snake-demo>
      </div>
      ${picker("snake")} ${picker("food")} ${picker("garden")}
      <small>${LOOKS.unlocking}</small>
    `,
  );
}
