import { NONE } from "../base/grid.ts";
import type { Board } from "../state/board.ts";
import { firstPush } from "../twists/crates.ts";
import { imageOf, isGlass } from "../twists/mirror.ts";
import { clashBetween } from "../twists/needs.ts";
import { Drawing } from "./drawing.ts";
import { LevelError } from "./error.ts";
import { type Aim, type Avoidable, LEGEND, type Level, TWIST_OF } from "./level.ts";
import { factsOf } from "./progress.ts";
import { explore } from "./reach.ts";

/** Throws a `LevelError` if a level plainly cannot be won. Only winning it shows that it can. */
export function checkLevel(level: Level): void {
  // A copy, since what is counted of a level is kept, and a draft may yet change.
  const drawing = new Drawing({ ...level });
  checkSnake(drawing);
  checkPairs(drawing);
  const { board, reached } = explore(drawing);
  checkTwists(drawing, board);
  checkPartners(drawing, board);
  checkGoal(drawing, reached.size);
  for (const aim of level.aims) checkAim(drawing, aim);
  const wanted = (["key", "golden", "burrow", "shape"] as const)
    .flatMap((thing) => drawing.cellsOf(thing));
  const flyers = level.twists.includes("flying") ? drawing.cellsOf("food") : [];
  for (const cell of [...wanted, ...drawing.foods()]) {
    if (!reached.has(cell) && !flyers.includes(cell)) refuseAt(drawing, cell, "this is walled off");
  }
}

function refuse(key: string, reason: string): never {
  throw new LevelError(reason, { key });
}

function refuseAt(drawing: Drawing, cell: number, reason: string): never {
  throw new LevelError(reason, { cell: drawing.pair(cell) });
}

function checkSnake(drawing: Drawing): void {
  const { cells: [head, neck], heading, strays } = drawing.snake();
  if (head === undefined) throw new LevelError("there is no start: draw the snake's head, @");
  for (const cell of strays) {
    const isHead = drawing.has(cell, "head");
    refuseAt(drawing, cell, isHead ? "there is a head already" : "the body is not in one line");
  }
  if (drawing.neighbour(head, heading) === neck) {
    refuseAt(drawing, head, "the snake is heading into its own neck");
  }
}

function checkPairs(drawing: Drawing): void {
  for (const cell of drawing.cellsOf("portal").reverse()) {
    const ends = drawing.cellsOf("portal", drawing.sortOn(cell, "portal"));
    if (ends.length !== 2) refuseAt(drawing, cell, "a portal needs exactly one twin");
  }
  for (const cell of drawing.cellsOf("hedgehog")) {
    if (drawing.axisAt(cell) === undefined) refuseAt(drawing, cell, "this hedgehog has no track");
  }
}

function checkTwists(drawing: Drawing, board: Board): void {
  const twists = drawing.twists();
  for (const name of drawing.level.twists) {
    const other = twists.find((other) => clashBetween(name, other));
    if (other) refuse("twists", `"${name}" cannot be blended with "${other}"`);
  }
  if (!twists.includes("mirror")) return;
  const { cells } = drawing.snake();
  for (const cell of cells) {
    const image = imageOf(board, cell);
    const isClear = drawing.has(image, "ground") ||
      (cells.includes(image) && isGlass(board, image));
    if (!isClear) refuseAt(drawing, image, "the twin starts here, so it must be plain ground");
  }
}

/** Some things are of no use without another. */
function checkPartners(drawing: Drawing, board: Board): void {
  for (const cell of drawing.cellsOf("chest")) {
    const lock = drawing.sortOn(cell, "chest");
    if (drawing.cellsOf("key", lock).length > 0) continue;
    refuseAt(drawing, cell, `this chest has no key, ${LEGEND.key[lock]}`);
  }
  const numbers = drawing.cellsOf("number")
    .sort((a, b) => drawing.sortOn(a, "number") - drawing.sortOn(b, "number"));
  numbers.forEach((cell, index) => {
    if (drawing.sortOn(cell, "number") === index) return;
    refuseAt(drawing, cell, "the numbers must run from 1, with none missing or repeated");
  });
  const plain = drawing.foods().find((cell) => !numbers.includes(cell));
  if (numbers.length > 0 && plain !== undefined) {
    refuseAt(drawing, plain, "other food cannot be mixed with numbered food");
  }
  const [mark] = drawing.cellsOf("mark");
  const canBePushed = (cell: number) => firstPush(board, cell) !== NONE;
  if (mark !== undefined && !drawing.cellsOf("crate").some(canBePushed)) {
    refuseAt(drawing, mark, "no crate can be pushed onto a mark");
  }
}

function checkGoal(drawing: Drawing, room: number): void {
  const { goal: { kind }, grow } = drawing.level;
  const { drawn, needed } = factsOf(drawing.level);
  const parts = { order: "number", burrow: "burrow", fill: "shape" } as const;
  for (const [goal, thing] of Object.entries(parts)) {
    const [cell] = drawing.cellsOf(thing);
    if (goal === kind && cell === undefined) {
      refuse("goal", `the goal "${goal}" needs a ${thing} on the board, ${LEGEND[thing][0]}`);
    }
    if (goal !== kind && cell !== undefined && thing !== "number") {
      refuseAt(drawing, cell, `a ${thing} needs the goal "${goal}"`);
    }
  }
  if (kind === "eat" && needed === 0) {
    refuse("goal", "there is no food: draw some, or set how many foods the goal takes");
  }
  if (needed > drawn && drawing.cellsOf("number").length > 0) {
    refuse("goal", `the goal takes more food than the ${drawn} that are numbered`);
  }
  const length = drawing.snake().cells.length + (kind === "survive" ? 0 : needed);
  const canShrink = drawing.twists().some((name) => name === "poison" || name === "peaceful");
  if (length + (kind === "fill" ? grow : 0) > room && !canShrink) {
    refuse("goal", `the snake would be longer than the ${room} cells that it can reach`);
  }
}

export function checkAim(drawing: Drawing, aim: Aim): void {
  const { drawn, needed } = factsOf(drawing.level);
  const { goal } = drawing.level;
  const lacks = (what: string) => refuse("aims", `an aim needs ${what}, and the level has none`);
  if (aim.kind === "golden" && drawing.cellsOf("golden").length === 0) lacks("a golden food, $");
  if (aim.kind === "all" && drawn === 0) lacks("food that is drawn");
  if (aim.kind === "no" && !hasAny(drawing, aim.thing)) lacks(`some ${aim.thing} to avoid`);
  const isAgainstGoal = goal.kind === "survive"
    ? aim.kind === "seconds" && aim.count < goal.count
    : aim.kind === "no" && aim.thing === "food" && needed > 0;
  if (isAgainstGoal) refuse("aims", "an aim cannot be met together with the goal");
}

function hasAny(drawing: Drawing, thing: Avoidable): boolean {
  const twists = drawing.twists();
  if (thing === "food") return true;
  if (thing === "monster") return drawing.cellsOf(thing).length > 0;
  if (thing === "bump") return twists.includes("peaceful") || twists.includes("powers");
  return twists.includes(thing === "edge" ? "wrap" : TWIST_OF[thing]!);
}
