// What a stroke does to a level. Every function here gives a new level, and changes nothing.
import { type Cell, DIRECTIONS, NONE } from "../../../core/base/grid.ts";
import { type Goal, LEGEND, type Level } from "../../../core/blueprint/level.ts";
import { Drawing } from "../../../core/blueprint/drawing.ts";
import { type ToolName, toolOf, toolsIn, UNDER_FOOD } from "./tools.ts";

/** The goal that a thing asks for. */
const GOAL_OF = { burrow: "burrow", shape: "fill", number: "order" } as const;

/** The level after a stroke through `path`, each cell beside the last. A tap has one cell. */
export function draw(level: Level, tool: ToolName, path: readonly Cell[]): Level {
  const draft = new Drawing(level);
  const cells = path.map((cell) => draft.at(...cell));
  if (tool === "snake") return tidy(draft, leadSnake(draft, cells));
  const { sorts, trails, pick } = toolOf(tool);
  const drawn = [...level.board.join("")];
  if (cells.length === 1 && toolsIn(drawn[cells[0]]).includes(tool)) {
    drawn[cells[0]] = tapped(drawn[cells[0]], tool);
  } else {
    for (let step = trails ? 0 : cells.length - 1; step < cells.length; step++) {
      // Each points at the next cell, and the last carries straight on.
      const [from, to] = cells.slice(Math.min(step, cells.length - 2));
      const heading = [1, 2, 3].find((way) => draft.neighbour(from, way) === to) ?? 0;
      const sort = pick ? pick(drawn.join(""), heading) : sorts[0];
      if (sort) drawn[cells[step]] = laidOn(drawn[cells[step]], sort);
    }
  }
  return tidy(draft, withCells(level, drawn));
}

/** Rows and columns come and go at the bottom and on the right. */
export function resize(level: Level, width: number, height: number): Level {
  const row = (_: unknown, index: number) =>
    (level.board[index] ?? "").slice(0, width).padEnd(width, LEGEND.ground);
  return tidy(new Drawing(level), { ...level, board: Array.from({ length: height }, row) });
}

/** The cells after `from` up to `to`, side by side, so that a wall has no gap at a corner. */
export function cellsBetween(from: Cell, to: Cell): Cell[] {
  const [down, across] = [to[0] - from[0], to[1] - from[1]];
  const cells: Cell[] = [];
  for (let [rows, columns] = [0, 0]; rows + columns < Math.abs(down) + Math.abs(across);) {
    if ((rows + 0.5) * Math.abs(across) < (columns + 0.5) * Math.abs(down)) rows++;
    else columns++;
    cells.push([from[0] + rows * Math.sign(down), from[1] + columns * Math.sign(across)]);
  }
  return cells;
}

function tapped(character: string, tool: ToolName): string {
  if (character in UNDER_FOOD) return tool === "food" ? UNDER_FOOD[character] : LEGEND.food[0];
  const { sorts } = toolOf(tool);
  // Numbers and portals are dealt in order, so there is nothing to choose among.
  const isDealt = tool === "number" || tool === "portal";
  return !isDealt && sorts[sorts.indexOf(character) + 1] || LEGEND.ground;
}

function laidOn(character: string, sort: string): string {
  const layers = [character, sort];
  const both = Object.keys(UNDER_FOOD).find((both) =>
    character === both
      ? sort === LEGEND.food[0] || sort === UNDER_FOOD[both]
      : layers.includes(LEGEND.food[0]) && layers.includes(UNDER_FOOD[both])
  );
  return both ?? sort;
}

/** The head follows the finger and leaves the body behind it. A tap on the head turns it. */
function leadSnake(draft: Drawing, path: number[]): Level {
  const { level } = draft;
  let { cells, heading } = draft.snake();
  const isBeside = (a: number, b = NONE) => b !== NONE && draft.distance(a, b) === 1;
  if (path.length === 1 && path[0] === cells[0]) {
    do heading = (heading + 1) % 4; while (
      cells.length > 1 && draft.neighbour(cells[0], heading) === cells[1]
    );
    return { ...level, heading: DIRECTIONS[heading] };
  }
  for (const cell of path) {
    if (cell === cells[1]) cells = cells.slice(1);
    else if (isBeside(cell, cells[0])) {
      // The text form cannot say which way a body runs where it touches itself, so it ends there.
      const touch = cells.findIndex((part, index) => index > 0 && draft.distance(cell, part) <= 1);
      cells = [cell, ...cells.slice(0, touch < 0 ? undefined : touch)];
    } else if (cell !== cells[0]) cells = [cell];
  }
  const drawn = [...level.board.join("").replace(/[@o]/g, LEGEND.ground)];
  cells.forEach((cell, index) => drawn[cell] = index === 0 ? LEGEND.head : LEGEND.body);
  return { ...withCells(level, drawn), heading: null };
}

function withCells(level: Level, drawn: string[]): Level {
  const { length: width } = level.board[0];
  const board = level.board.map((_, row) => drawn.slice(row * width, (row + 1) * width).join(""));
  return { ...level, board };
}

/** Clears away any body that has been cut off from its head, and fits the goal to the board. */
function tidy(before: Drawing, level: Level): Level {
  const after = new Drawing(level);
  const { cells } = after.snake();
  const drawn = [...level.board.join("")];
  for (const cell of after.cellsOf("body")) if (!cells.includes(cell)) drawn[cell] = LEGEND.ground;
  return { ...withCells(level, drawn), goal: goalFor(before, after) };
}

/** The first burrow, shape or number sets the goal, and the last one takes it away again. */
function goalFor(before: Drawing, after: Drawing): Goal {
  const offeredBy = (draft: Drawing): Goal["kind"][] =>
    (Object.keys(GOAL_OF) as (keyof typeof GOAL_OF)[])
      .filter((thing) => draft.cellsOf(thing).length > 0).map((thing) => GOAL_OF[thing]);
  const [had, has] = [offeredBy(before), offeredBy(after)];
  const { goal } = before.level;
  const isOutdated = had[0] !== has[0] || (had.includes(goal.kind) && !has.includes(goal.kind));
  const kind = isOutdated ? has[0] ?? "eat" : goal.kind;
  // A burrow waits for all the food, until it is given another number.
  const waitsForAll = kind !== goal.kind || goal.count === before.foods().length;
  if (kind === "burrow" && waitsForAll) return { kind, count: after.foods().length };
  return kind === goal.kind ? goal : { kind, count: 0 };
}
