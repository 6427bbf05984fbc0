import { checkList, checkObject, checkWhole, refuse } from "../base/check.ts";
import {
  type Cell,
  checkPair,
  type Direction,
  DIRECTIONS,
  type Grid,
  headingOf,
  NONE,
} from "../base/grid.ts";
import { spawn } from "../state/spawn.ts";
import type { World } from "../state/world.ts";

/** Each part that is given replaces that part of the opening position. */
export interface Layout {
  /** Head first. A given snake is owed no growth. */
  snakes?: { cells: Cell[]; heading?: Direction }[];
  /** In Classic this is the list, shown one at a time. */
  food?: { cell: Cell; value?: number }[];
  monster?: Cell;
}

/** Checks a layout's shape and returns a copy. Whether its parts fit together shows on placing. */
export function checkLayout(layout: Layout, grid: Grid): Layout {
  const onBoard = (what: string, pair: unknown): Cell => {
    const cell = checkPair(what, pair);
    if (grid.at(...cell) === NONE) {
      refuse(what, `on the ${grid.width} × ${grid.height} board`, cell);
    }
    return cell;
  };
  const { snakes, food, monster } = checkObject("layout", layout);
  const copy: Layout = {};
  if (snakes !== undefined) {
    copy.snakes = checkList("snakes", snakes).map((snake, index) => {
      const what = `snakes[${index}]`;
      const { cells, heading } = checkObject(what, snake);
      if (checkList(`${what}.cells`, cells).length === 0) refuse(what, "a cell or more", cells);
      return {
        cells: Array.from(cells, (cell) => onBoard(`a cell of ${what}`, cell)),
        // A snapshot's snakes can be given back, and there no heading is null.
        ...(heading != null && { heading: DIRECTIONS[headingOf(heading)] }),
      };
    });
  }
  if (food !== undefined) {
    copy.food = checkList("food", food).map((item, index) => {
      const { cell, value = 1 } = checkObject(`food[${index}]`, item);
      return { cell: onBoard(`food[${index}]`, cell), value };
    });
  }
  if (monster != null) copy.monster = onBoard("monster", monster);
  return copy;
}

/** Keeps twists from building on any cell that the layout names. */
export function spareLayout({ board }: World, { snakes = [], food = [] }: Layout): void {
  for (const { cells } of snakes) for (const cell of cells) board.spared.add(board.at(...cell));
  for (const { cell } of food) board.spared.add(board.at(...cell));
}

export function placeGivenSnakes(world: World, snakes: Required<Layout>["snakes"]): void {
  const { board, rules } = world;
  const seen = new Set<number>();
  snakes.forEach(({ cells: pairs, heading }, player) => {
    const what = `a cell of snakes[${player}]`;
    const cells = pairs.map((pair) => board.at(...pair));
    cells.forEach((cell, index) => {
      if (rules.bodiesKill && seen.has(cell)) refuse(what, "free", pairs[index]);
      seen.add(cell);
      if (index > 0 && board.headingBetween(cell, cells[index - 1]) === NONE) {
        refuse(what, `next to [${pairs[index - 1].join(", ")}]`, pairs[index]);
      }
    });
    spawn(world, cells, heading ? headingOf(heading) : NONE);
  });
}

export function placeGivenFood(world: World, given: Required<Layout>["food"]): void {
  const { board, food, rules } = world;
  const cells = given.map(({ cell, value }, index) => {
    checkWhole(`the value of food[${index}]`, value, 1, rules.maxFoodValue);
    return board.at(...cell);
  });
  if (rules.listsFood) {
    food.list = cells.reverse();
    return;
  }
  checkWhole("the number of foods", cells.length, 0, rules.foodAtOnce);
  cells.forEach((cell, index) => {
    if (!food.isFree(cell)) refuse(`food[${index}]`, "on a free cell", given[index].cell);
    food.put(cell, given[index].value);
  });
}
