import type { Show } from "../../paint/view.ts";
import { cells } from "../../ui/picture.ts";
import { still } from "../../ui/still.ts";
import type { ScreenName } from "../app.ts";

const SIZE = { width: 6, height: 3 };

const food = (text: string, ...values: number[]) =>
  cells(text).map((cell, index) => ({ cell, value: values[index] }));

export const PICTURES: Partial<Record<ScreenName, Show>> = {
  classic: still({
    mode: "classic",
    ...SIZE,
    layout: { snakes: [{ cells: cells("13 12 22 21 11 01 00"), heading: "R" }], food: food("15") },
  }),
  chase: still({
    mode: "chase",
    ...SIZE,
    layout: {
      snakes: [{ cells: cells("13 12 02 01"), heading: "R" }],
      food: food("15 24", 7, 3),
      monster: [1, 0],
    },
  }),
  create: still({
    mode: "classic",
    ...SIZE,
    layout: {
      snakes: [{ cells: cells("22 21 20 10"), heading: "R" }],
      blocks: cells("01 02 12 04 14 24"),
      food: food("03"),
    },
  }),
  duel: still({
    mode: "duel",
    ...SIZE,
    layout: {
      snakes: [
        { cells: cells("02 01 00 10 20"), heading: "R" },
        { cells: cells("23 24 25 15 05"), heading: "L" },
      ],
      food: food("12"),
    },
  }),
  together: still({
    mode: "duel",
    ...SIZE,
    layout: {
      snakes: [
        { cells: cells("01 00 10"), heading: "R" },
        { cells: cells("03 04 05"), heading: "L" },
        { cells: cells("22 21 20"), heading: "R" },
        { cells: cells("24 25 15"), heading: "L" },
      ],
      food: food("13"),
    },
  }),
};
