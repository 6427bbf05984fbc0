/** What the line above a table says about the lines under it. */
export interface Header {
  delimiter: RegExp;
  fields: number;
  /** Which fields hold the row and the column. */
  row: number;
  column: number;
}

const DELIMITERS = [/\t/, /;/, /\|/, /,/, / +/];

/** x counts across and y counts down, as on a screen. */
export function axisOf(label: string): "row" | "column" | undefined {
  const words = label.replace(/([a-z])([A-Z])/g, "$1 $2").toLowerCase().split(/[^a-z]+/);
  const isRow = words.some((word) => /^(rows?|r|y)$/.test(word));
  const isColumn = words.some((word) => /^(col(umn)?s?|c|x)$/.test(word));
  if (isRow !== isColumn) return isRow ? "row" : "column";
}

/** A header names exactly one field for each axis. Any other fields are ignored. */
export function readHeader(line: string): Header | undefined {
  // With numbers of their own, as in "row 1, column 2", the labels are part of an entry.
  if (/\d/.test(line)) return;
  for (const delimiter of DELIMITERS) {
    const fields = splitFields(line.replace(/^\s*(#|\/\/) +/, ""), delimiter);
    const axes = fields.map((field) => axisOf(field));
    const [row, column] = [axes.indexOf("row"), axes.indexOf("column")];
    const isHeader = row >= 0 && column >= 0 && axes.filter(Boolean).length === 2;
    if (isHeader) return { delimiter, fields: fields.length, row, column };
  }
}

/** Splits at delimiters that are outside quotes. */
export function splitFields(line: string, delimiter: RegExp): string[] {
  const fields = [""];
  line.replace(/^ +/, "").trimEnd().split('"').forEach((piece, index) => {
    const [first, ...rest] = index % 2 ? [piece] : piece.split(delimiter);
    fields[fields.length - 1] += first;
    for (const field of rest) fields.push(field);
  });
  return fields.map((field) => field.trim());
}
