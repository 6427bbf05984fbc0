import { checkOneOf, refuse } from "../base/check.ts";
import { LevelError, type Place } from "./error.ts";
import { FIELDS, KEYS } from "./header.ts";
import { BLANK, LEGEND, type Level, LIMITS } from "./level.ts";

/** Many times the largest level, however it is indented. */
const MAX_LENGTH = 20_000;
const CHARACTERS = Object.values(LEGEND).join("");
/** It begins a line, or ends the last row as it may in a chat. Within a name it is only text. */
const FENCE = /^[^\S\r\n]*`{3,}(?:[\w-]+(?=[^\S\r\n]*$))?|```(?=\s*(?![^]))/m;
const TILDES = /^~{3,}[a-z]*$/;
const HEADER = /^([a-z]{2,})\s*:(.*)$/is;

interface Line {
  readonly text: string;
  readonly line: number;
}

/** The line of each key, and of each row. */
export type Lines = Partial<Record<string | number, number>>;

/**
 * Reads the text form, as people paste it. It does not ask whether the level can be played, so it
 * takes a draft too. It notes in `lines` where it found each part.
 */
export function readLevel(text: string, lines: Lines = {}): Level {
  if (typeof text !== "string") refuse("a level", "text", text);
  if (text.length > MAX_LENGTH) {
    const line = linesOf(text.slice(0, MAX_LENGTH)).length;
    throw new LevelError(`a level has at most ${MAX_LENGTH} characters`, { line });
  }
  const level: Level = { ...BLANK, goal: { ...BLANK.goal }, aims: [], twists: [] };
  const rows: Line[] = [];
  for (const { text: content, line } of unfenced(text)) {
    const [, word, value] = isHeader(content) ? HEADER.exec(content)! : [];
    if (word) readField(level, word.toLowerCase(), value.trim(), line, lines);
    else lines[rows.push({ text: content, line }) - 1] = line;
  }
  return { ...level, board: readBoard(rows) };
}

function linesOf(text: string): Line[] {
  // `trim` takes a byte order mark and non-breaking spaces, but not a space of no width.
  return text.replaceAll("\u200b", "").split(/\r\n?|[\n\u2028\u2029]/)
    .map((text, index) => ({ text: text.trim(), line: index + 1 }));
}

/** Where there is a code fence, what stands outside it is somebody's message. */
function unfenced(text: string): Line[] {
  const [before, inside = ""] = text.split(FENCE);
  // The message's line breaks stay, so that a fault is given its true line.
  const part = inside.trim() ? before.replace(/.+/g, "") + inside : before;
  const lines = linesOf(part).filter(({ text }) => text);
  // Tildes are also ice, so they are a fence only round a header.
  const hasTildes = lines.length > 2 && TILDES.test(lines[0].text) && isHeader(lines[1].text);
  return hasTildes ? lines.slice(1, TILDES.test(lines.at(-1)!.text) ? -1 : undefined) : lines;
}

/** A row may look like a header, as `oo::..` does, and a header like a row, as `NAME:` does. */
function isHeader(text: string): boolean {
  const word = HEADER.exec(text)?.[1] ?? "";
  const telling = word.toLowerCase() in FIELDS ? text : word;
  return [...telling].some((character) => !CHARACTERS.includes(character));
}

function readField(level: Level, word: string, value: string, line: number, lines: Lines): void {
  try {
    const key = checkOneOf("a key", word, KEYS);
    if (lines[key]) throw new RangeError(`the ${key} is already given on line ${lines[key]}`);
    lines[key] = line;
    if (value) Object.assign(level, { [key]: FIELDS[key].read(value) });
  } catch (error) {
    throw new LevelError((error as Error).message, { line, key: word });
  }
}

function readBoard(lines: Line[]): string[] {
  const { minSide, maxSide } = LIMITS;
  if (lines.length === 0) throw new LevelError("there is no board", { line: 1 });
  const rows = lines.map(({ text }) => cellsIn(text));
  const at = (row: number, column: number): Place => (
    { line: lines[row].line, cell: [row, column] }
  );
  rows.forEach((cells, row) => {
    const column = cells.findIndex((character) => !CHARACTERS.includes(character));
    if (column >= 0) throw new LevelError(whyNot(cells[column]), at(row, column));
    if (row >= maxSide || cells.length > maxSide) {
      const place = row >= maxSide ? at(row, 0) : at(row, maxSide);
      throw new LevelError(`a board is at most ${maxSide} × ${maxSide}`, place);
    }
  });
  const width = commonestLength(rows);
  const board = rows.map((cells, row) => {
    const text = cells.join("");
    // In a row of one character, it cannot matter which cell is missing or spare.
    if (new Set(cells).size === 1 && ".#".includes(cells[0])) return cells[0].repeat(width);
    if (text.length === width) return text;
    const reason = `this row has ${text.length} cells, where others have ${width}`;
    throw new LevelError(reason, at(row, Math.min(width, text.length - 1)));
  });
  if (Math.min(width, rows.length) >= minSide) return board;
  throw new LevelError(`a board is at least ${minSide} × ${minSide}`, at(0, 0));
}

/** Cells may be spaced out or come from a spreadsheet, and a phone makes one character of "...". */
function cellsIn(text: string): string[] {
  const row = text.replaceAll("…", "...").replaceAll("—", "--");
  const spaced = row.split(/\s+/);
  return spaced.every(({ length }) => length === 1) ? spaced : [...row];
}

function whyNot(character: string): string {
  return character.trim()
    ? `${JSON.stringify(character)} is not in the legend`
    : "a space is not a cell: the ground is a full stop";
}

/** Of lengths that are as common as each other, the first. Rows that are not plain count for more. */
function commonestLength(rows: string[][]): number {
  const drawn = rows.filter((cells) => new Set(cells).size > 1);
  const lengths = (drawn.length > 0 ? drawn : rows).map(({ length }) => length);
  const count = (length: number) => rows.filter((cells) => cells.length === length).length;
  return lengths.reduce((best, length) => count(length) > count(best) ? length : best);
}
