import { FOOD_LIST } from "../../text/food_list.ts";
import { axisOf, type Header, readHeader, splitFields } from "./header.ts";

/** One entry of a list: how to name it in a message, and its row and column as they were typed. */
export interface Pair {
  name: string;
  values: string[];
}

type Refuse = (message: string) => never;

/** Brackets with none inside them. */
const GROUP = /([[({][^[\](){}]*[\])}])/;
const WORD = /[^\s,;|:="[\](){}]+/g;
/** What can stand between pairs on one line, as in `1,2; 0,1`, `1,2 0,1` and `1 2, 0 1`. */
const BETWEEN_PAIRS = [/[;|]/, /"[ ,]+"/, /\t/, /\b +\b/, /, /, /,/];
/** A # needs its space, or the line of a spreadsheet error such as #N/A would be dropped. */
const COMMENT = /^\s*(#+( |$)|\/\/|sep=)/;
/** Bullets, numbering, and a name for the list such as `food =`. */
const LEAD_IN = /^([ {]*)([-*•] +|\d+[.):] +|(const |let |var )?"?foods?"? *([=:]|$))/i;
/** Spreadsheet padding, the rules in a Markdown table, and the fence round a block of code. */
const BLANK = /^([\s,;|:"-]*|"""[a-z]+)$/;
/** A spreadsheet's line of sums, known by a field that holds only such a word. */
const SUMMARY =
  /(^|[,;|\t])[\s"*]*((grand |sub-?)?totals?|totale?|totaal|sum(me|a)?|gesamt|average|mean|count)[\s"*:]*([,;|\t]| \d|$)/i;
const MAX_TITLE_LINES = 20;

/** Finds the pairs in pasted text. Whatever could be read in two ways is refused. */
export function readPairs(text: string, refuse: Refuse): Pair[] {
  const lines = text.split("\n").filter((line) => !BLANK.test(line));
  const { header, body } = findHeader(lines);
  const entries = header && header.fields > 2 ? joinQuoted(body) : splitEntries(body, refuse);
  const pairs: Pair[] = [];
  for (const entry of entries) {
    // Under a header a line is one record, so `1,5;2,0` is not two pairs but decimal commas.
    for (const piece of header ? [entry] : splitLine(entry)) {
      const name = FOOD_LIST.entry(pairs.length + 1, quote(piece));
      const values = valuesOf(piece, header) ??
        refuse(FOOD_LIST.notPair(name));
      pairs.push({ name, values });
    }
  }
  if (header && endsInSums(pairs, entries, header)) {
    refuse(FOOD_LIST.total(pairs.at(-1)!.name));
  }
  const isEmptyList = entries.length === 0 && /\[\s*\]/.test(text);
  return pairs.length > 0 || isEmptyList ? pairs : refuse(FOOD_LIST.noPair(quote(text)));
}

export function quote(text: string): string {
  const short = text.trim().replace(/\s+/g, " ");
  return `“${short.length > 40 ? `${short.slice(0, 40)}…` : short}”`;
}

/** Whether a table's last line adds up the others, and lacks the number that they all have. */
function endsInSums(pairs: Pair[], lines: string[], header: Header): boolean {
  if (header.fields === 2 || pairs.length < 3) return false;
  const addsUp = (axis: number) =>
    pairs.slice(0, -1).reduce((sum, { values }) => sum + +values[axis], 0) ===
      +pairs.at(-1)!.values[axis];
  const numbers = lines.map((line) =>
    splitFields(line, header.delimiter).filter((field) => /\d/.test(field)).length
  );
  const last = numbers.pop()!;
  return addsUp(0) && addsUp(1) && numbers.every((count) => count > last);
}

/** Lines above a header are its title, unless they hold data of their own. */
function findHeader(lines: string[]): { header?: Header; body: string[] } {
  let header: Header | undefined;
  let start = 0;
  for (const [index, line] of lines.slice(0, MAX_TITLE_LINES).entries()) {
    if (holdsData(line)) break;
    const found = readHeader(line);
    if (found) [header, start] = [found, index + 1];
    else if (header && /\d/.test(line)) break;
  }
  // A comment that names the axes stays in, to be refused: it might change what the numbers mean.
  const isRemark = (line: string) => COMMENT.test(line) && !wordsOf(line).some(axisOf);
  const isRepeat = (line: string) => header && line === lines[start - 1];
  const isEntry = (line: string) => !isRemark(line) && !isRepeat(line) && !SUMMARY.test(line);
  return { header, body: lines.slice(start).filter(isEntry) };
}

function holdsData(line: string): boolean {
  if (COMMENT.test(line) || !/\d/.test(line)) return false;
  return !/\p{L}/u.test(line) || /\d *[,;|\t] *\d/.test(line) || wordsOf(line).some(axisOf);
}

/** A quoted field of a table may hold line breaks. A quote that never closes is only a character. */
function joinQuoted(lines: string[]): string[] {
  const text = lines.join("\n");
  const quoted = /(?<=^|[,;|\t])"(?:[^"]|"")*"(?=$|[,;|\t])/gm;
  return text ? text.replace(quoted, (field) => field.replaceAll("\n", " ")).split("\n") : [];
}

/** Each innermost pair of brackets is an entry, wherever lines break, and so is each other line. */
function splitEntries(lines: string[], refuse: Refuse): string[] {
  const text = lines.map((line) => line.replace(LEAD_IN, "$1")).join("\n").trim();
  const unclosed = text.split(/[[({]/).length - text.split(/[\])}]/).length;
  if (unclosed !== 0) refuse(FOOD_LIST.brackets(quote(gapIn(text, unclosed))));
  if (/^\[\s*\]$/.test(text)) return [];
  return text.split(GROUP)
    .flatMap((piece, index) => index % 2 ? piece : piece.split(/[\n[\](){}]/))
    .filter((entry) => !/^[\s,;|".]*(and *)?$/.test(entry));
}

/** Where a bracket is missing: at the first entry that lacks one, or else at an end of the list. */
function gapIn(text: string, unclosed: number): string {
  // An entry that has both of its brackets is a group. The others lie between the groups.
  const broken = text.split(GROUP).find((piece, index) =>
    index % 2 === 0 && /\d/.test(piece) && /[[\](){}]/.test(piece)
  );
  const end = unclosed > 0 ? text.slice(-20) : text.slice(0, 20);
  return broken?.replace(/^[\s,;]+|[\s,;]+$/g, "") ?? end;
}

function splitLine(line: string): string[] {
  if (wordsOf(line).length <= 2) return [line];
  for (const separator of BETWEEN_PAIRS) {
    const pieces = line.split(separator).filter((piece) => wordsOf(piece).length > 0);
    if (pieces.every((piece) => labelled(wordsOf(piece)) || isPair(piece))) return pieces;
  }
  // Narrows a refusal down to the entry at fault.
  return /\d[, ]+\d/.test(line) ? line.split(";").filter((piece) => piece.trim()) : [line];
}

/** The row and the column, or nothing if the entry does not hold exactly those. */
function valuesOf(entry: string, header?: Header): string[] | undefined {
  if (header && header.fields > 2) {
    const fields = splitFields(entry, header.delimiter);
    // Empty fields at the end of a line may be missing, but too many means that something shifted.
    const values = [fields[header.row], fields[header.column]];
    const isSpaced = header.delimiter.test(" ");
    const fits = isSpaced ? fields.length === header.fields : !fields.slice(header.fields).join("");
    return fits && values.every(Boolean) ? values : undefined;
  }
  const words = wordsOf(entry);
  if (words.length !== 2) return labelled(words);
  return header ? [words[header.row], words[header.column]] : words;
}

/** Reads `row 1, column 2` and `{ "x": 2, "y": 1 }`. */
function labelled(words: string[]): string[] | undefined {
  const axes = words.length === 4 && `${axisOf(words[0])} ${axisOf(words[2])}`;
  if (axes === "row column") return [words[1], words[3]];
  if (axes === "column row") return [words[3], words[1]];
}

function isPair(text: string): boolean {
  const words = wordsOf(text);
  return words.length === 2 && !words.some(axisOf);
}

function wordsOf(text: string): string[] {
  return text.match(WORD) ?? [];
}
