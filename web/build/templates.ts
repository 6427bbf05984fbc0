import { parseAst } from "rollup/parseAst";

interface Span {
  start: number;
  end: number;
}

/**
 * Drops the indentation inside tagged templates, which a minifier must leave alone. The line
 * breaks stay, so HTML still sees white space wherever it saw some before.
 */
export function dedentTemplates(code: string): string {
  let result = "";
  let done = 0;
  for (const { start, end } of [...markupIn(parseAst(code))].sort((a, b) => a.start - b.start)) {
    result += code.slice(done, start) + code.slice(start, end).replace(/\n\s+/g, "\n");
    done = end;
  }
  return result + code.slice(done);
}

/** The literal parts of every tagged template, except those in which indentation would show. */
function* markupIn(node: unknown): Generator<Span> {
  if (typeof node !== "object" || node === null) return;
  if ("quasi" in node) {
    const { quasis } = node.quasi as { quasis: (Span & { value: { raw: string } })[] };
    if (!quasis.some(({ value }) => /<(pre|textarea)\b/.test(value.raw))) yield* quasis;
  }
  for (const child of Object.values(node)) yield* markupIn(child);
}
