import { checkList, checkObject, refuse } from "../base/check.ts";
import { type Cell, checkPair, DIRECTIONS, type Grid, headingOf, NONE } from "../base/grid.ts";
import type { Layout } from "../state/layout.ts";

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
