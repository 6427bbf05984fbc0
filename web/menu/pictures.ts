import { html, type TemplateResult } from "lit";
import type { Cell } from "../../core/base/grid.ts";
import { createEngine } from "../../core/game/create.ts";
import type { GameOptions } from "../../core/game/options.ts";
import type { Mode } from "../../core/rules/mod.ts";
import type { Look } from "../paint/look.ts";
import type { Show } from "../paint/view.ts";

/** Reads "21 22" as [2, 1], [2, 2]. */
const cells = (text: string) => text.split(" ").map(([row, column]): Cell => [+row, +column]);
const food = (text: string, ...values: number[]) =>
  cells(text).map((cell, index) => ({ cell, value: values[index] }));

function still(mode: Mode, layout: GameOptions["layout"]): Show {
  const game = createEngine({ mode, seed: 0, width: 5, height: 5, layout });
  return { view: { game, stepping: true } };
}

/** The menu's pictures are small positions, painted as the games themselves are. */
export const PICTURES: Record<Mode, Show> = {
  classic: still("classic", {
    snakes: [{ cells: cells("12 11 21 31 32 33 34"), heading: "R" }],
    food: food("14"),
  }),
  chase: still("chase", {
    snakes: [{ cells: cells("12 11 21 31 30"), heading: "R" }],
    food: food("14 00 42", 7, 3, 5),
    monster: [3, 3],
  }),
  duel: still("duel", {
    snakes: [
      { cells: cells("12 11 10 20 30"), heading: "R" },
      { cells: cells("32 33 34 24 14"), heading: "L" },
    ],
    food: food("03"),
  }),
};

export function picture(show: Show, look: Look): TemplateResult {
  return html`
    <snake-board aria-hidden="true" .show=${show} .look=${look}></snake-board>
  `;
}
