import { LEVELS } from "../../core/levels/mod.ts";

const FILE = new URL("../../core/levels/solutions.ts", import.meta.url);

/** As the file has them now, packed. */
export function readSolutions(): Record<string, string> {
  const entries = Deno.readTextFileSync(FILE).matchAll(/"(\d+-\d+)":\s*"(\w*)"/g);
  return Object.fromEntries([...entries].map(([, id, packed]) => [id, packed]));
}

/** Writes at once, so that stopping a long search loses none of the earlier ones. */
export function writeSolution(id: string, packed: string): void {
  const all = { ...readSolutions(), [id]: packed };
  const lines = LEVELS.filter(({ id }) => id in all).map(({ id }) => `  "${id}": "${all[id]}",\n`);
  Deno.writeTextFileSync(
    FILE,
    "// Written by `deno task solve`, in the form that packing.ts reads.\n// deno-fmt-ignore\n" +
      `export const SOLUTIONS: Record<string, string> = {\n${lines.join("")}};\n`,
  );
}
