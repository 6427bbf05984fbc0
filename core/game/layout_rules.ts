import { checkWhole, refuse } from "../base/check.ts";
import { headingOf, NONE } from "../base/grid.ts";
import { block } from "../pieces/block.ts";
import { layPortal } from "../pieces/portal.ts";
import type { Layout } from "../state/layout.ts";
import { isFree, layTile, putItem } from "../state/place.ts";
import type { Twist } from "../state/rules.ts";
import { spawn } from "../state/spawn.ts";
import type { World } from "../state/world.ts";

/** A layout is one more twist, and the last: it replaces the parts of the opening that it gives. */
export function laidOut(layout: Layout): Twist {
  return (base) => ({
    shapeBoard(world, opening) {
      placeGivenTiles(world, layout);
      base.shapeBoard(world, opening);
    },
    placeSnakes(world, count) {
      const { board, players } = world;
      if (layout.snakes) placeGivenSnakes(world, layout.snakes);
      else base.placeSnakes(world, count);
      const buried = players.flatMap(({ snake }) => snake.cells()).find((cell) =>
        board.stops(cell)
      );
      if (buried !== undefined) refuse("a block or portal", "off the snakes", board.pair(buried));
    },
    placeFood: (world) => layout.food ? placeGivenFood(world, layout.food) : base.placeFood(world),
    placeMovers(world, opening) {
      base.placeMovers(world, opening);
      const hasMonster = world.movers.some(({ kind }) => kind.name === "monster");
      if (layout.monster && !hasMonster) refuse("monster", "left out of this game", layout.monster);
    },
  });
}

/** Lays the given blocks and portals, and keeps twists from building on a given snake or food. */
function placeGivenTiles(world: World, layout: Layout): void {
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

function placeGivenSnakes(world: World, snakes: Required<Layout>["snakes"]): void {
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

function placeGivenFood(world: World, given: Required<Layout>["food"]): void {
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
