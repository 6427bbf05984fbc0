import { join, relative, sep } from "node:path";
import { PROJECT } from "./files.ts";

const NOWHERE = join(PROJECT, "unwritten");

/**
 * Runs Deno's bundler in memory, and gives the text of each file by its path. An entry's path is
 * counted from the deepest folder that holds all the entries.
 */
export async function compile(
  entries: string[],
  options: Partial<Deno.bundle.Options>,
): Promise<Map<string, string>> {
  const { errors, outputFiles = [] } = await Deno.bundle({
    entrypoints: entries.map((entry) => join(PROJECT, entry)),
    outputDir: NOWHERE,
    write: false,
    platform: "browser",
    ...options,
  });
  if (errors.length > 0) throw new Error(errors.map(describe).join("\n"));
  return new Map(
    outputFiles.map((file) => [relative(NOWHERE, file.path).replaceAll(sep, "/"), file.text()]),
  );
}

/** The location's line counts the code with its types removed, so it would mislead. */
function describe({ location, text }: Deno.bundle.Message): string {
  return location ? `${location.file}: ${text}` : text;
}
