import { checkList, checkObject, checkWhole, refuse } from "../base/check.ts";
import { type Cell, checkPair, DIRECTIONS, type Grid, headingOf, NONE } from "../base/grid.ts";
import { block } from "../pieces/block.ts";
import { layPortal } from "../pieces/portal.ts";
import type { Layout } from "../state/layout.ts";
import { isFree, layTile, putItem } from "../state/place.ts";
import { spawn } from "../state/spawn.ts";
import type { World } from "../state/world.ts";

/**
 * Checks a layout's shape and returns a copy, without any other keys, such as the rest of a
 * snapshot's. Whether its parts fit together shows on placing.
 */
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
      return {
        cells: checkList(`${what}.cells`, cells).map((cell) => onBoard(`a cell of ${what}`, cell)),
        // A snapshot's snakes can be given back, and there no heading is null.
        ...(heading != null && { heading: DIRECTIONS[headingOf(heading)] }),
      };
    });
    // One with no cells has left a game that goes on, which takes two others.
    const gone = copy.snakes.findIndex(({ cells }) => cells.length === 0);
    const present = copy.snakes.filter(({ cells }) => cells.length > 0).length;
    if (gone >= 0 && present < 2) refuse(`snakes[${gone}]`, "a cell or more", []);
  }
  if (food !== undefined) {
    copy.food = checkList("food", food).map((item, index) => {
      const { cell, value = 1 } = checkObject(`food[${index}]`, item);
      return { cell: onBoard(`food[${index}]`, cell), value };
    });
  }
  if (monster != null) copy.monster = onBoard("monster", monster);
  for (const part of ["blocks", "portals"] as const) {
    if (layout[part] == null) continue;
    copy[part] = checkList(part, layout[part]).map((cell, n) => onBoard(`${part}[${n}]`, cell));
  }
  if (copy.portals && copy.portals.length % 2) refuse("portals", "in pairs", copy.portals);
  return copy;
}

/** Lays the given blocks and portals, and keeps twists from building on a given snake or food. */
export function placeGivenTiles(world: World, layout: Layout): void {
  const { board } = world;
  const { snakes = [], food = [], blocks = [], portals = [] } = layout;
  for (const { cells } of snakes) for (const cell of cells) board.spared.add(board.at(...cell));
  for (const { cell } of food) board.spared.add(board.at(...cell));
  for (const cell of blocks) layTile(world, block, board.at(...cell));
  portals.forEach((pair, index) => {
    const cell = board.at(...pair);
    if (board.solid.has(cell)) refuse(`portals[${index}]`, "on a free cell", pair);
    layPortal(world, cell, board.at(...portals[index ^ 1]));
  });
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
  const { board, larder, rules } = world;
  const cells = given.map(({ cell, value }, index) => {
    checkWhole(`the value of food[${index}]`, value, 1, rules.maxFoodValue);
    if (board.stops(board.at(...cell))) refuse(`food[${index}]`, "on a free cell", cell);
    return board.at(...cell);
  });
  if (rules.listsFood) {
    larder.list = cells;
    return;
  }
  checkWhole("the number of foods", cells.length, 0, rules.foodAtOnce);
  cells.forEach((cell, index) => {
    if (!isFree(world, cell)) refuse(`food[${index}]`, "on a free cell", given[index].cell);
    putItem(world, rules.food, cell, given[index].value);
  });
}
