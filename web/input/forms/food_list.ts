import type { Cell } from "../../../core/base/grid.ts";
import { MAX_SIDE } from "../../../core/game/record_limits.ts";
import { FOOD_LIST } from "../../text/food_list.ts";
import { readExample } from "./example.ts";
import { type Pair, quote, readPairs } from "./pairs.ts";

/** Enough to fill the largest board, and well inside what a record can hold. */
const MAX_FOODS = MAX_SIDE * MAX_SIDE;
export const MAX_TEXT_LENGTH = 500_000;
/** Programs also write 2 as 2.0, 2.00 or 2.0E+00. With three zeros it could mean thousands. */
const NUMBER = /^[+-]?(\d+(\.0{0,2})?|\d(\.\d+)?e\+\d+)$/i;

type Field = "width" | "height" | "food";

export class OwnBoardError extends Error {
  constructor(readonly field: Field, message: string) {
    super(message);
  }
}

/** The form, with a whole example that was pasted into any one field spread over all three. */
export function spreadExample(typed: Record<Field, string>): Record<Field, string> {
  for (const field of ["food", "width", "height"] as const) {
    const example = typed[field].length <= MAX_TEXT_LENGTH && readExample(tidy(typed[field]));
    if (!example) continue;
    const rest = { ...typed, [field]: "" };
    return { ...rest, ...example, food: example.food || rest.food };
  }
  return typed;
}

/** Reads the form for a board of one's own. With no list, `food` is null and lands at random. */
export function parseOwnBoard(
  form: Record<Field, string>,
): { width: number; height: number; food: Cell[] | null } {
  const typed = spreadExample(form);
  const width = readSide("width", typed.width);
  const height = readSide("height", typed.height);
  if (typed.food.length > MAX_TEXT_LENGTH) refuse(FOOD_LIST.tooLong);
  const text = tidy(typed.food);
  if (!text.trim()) return { width, height, food: null };

  const pairs = readPairs(text, refuse);
  if (pairs.length > MAX_FOODS) {
    refuse(FOOD_LIST.tooMany(pairs.length, MAX_FOODS));
  }
  return { width, height, food: pairs.map((pair) => toCell(pair, width, height)) };
}

function readSide(field: Field, typed: string): number {
  const text = tidy(typed).trim();
  if (isWhole(text) && +text >= 1 && +text <= MAX_SIDE) return +text;
  throw new OwnBoardError(
    field,
    FOOD_LIST.side(field, MAX_SIDE, text && quote(text)),
  );
}

function toCell({ name, values }: Pair, width: number, height: number): Cell {
  const bad = values.find((value) => !isWhole(value));
  if (bad !== undefined) refuse(FOOD_LIST.notWhole(name, quote(bad)));
  // Adding 0 turns -0 into 0.
  const [row, column] = values.map((value) => +value + 0);
  if (row < 0 || row >= height || column < 0 || column >= width) {
    refuse(FOOD_LIST.offBoard(name, width, height));
  }
  return [row, column];
}

function isWhole(text: string): boolean {
  return NUMBER.test(text) && Number.isInteger(+text);
}

/** Gives full-width digits, typographic signs, odd spaces and line ends their plain forms. */
function tidy(text: string): string {
  return text.replace(/[！-～\p{Zs}]/gu, (character) => character.normalize("NFKC"))
    .replace(/\p{Cf}/gu, "")
    .replace(/\r\n?|[\u2028\u2029]/g, "\n")
    .replace(/[“”„‘’'`]/g, '"')
    .replace(/[−–]/g, "-");
}

function refuse(message: string): never {
  throw new OwnBoardError("food", message);
}
