import { basename, join } from "node:path";
import { type OutputChunk, type OutputOptions, type Plugin, rollup } from "rollup";
import { minify } from "terser";
import { PROJECT } from "./files.ts";
import { dedentTemplates } from "./templates.ts";

const HASHED_NAMES: OutputOptions = {
  entryFileNames: "assets/[name]-[hash].js",
  // Deno's name for a lazy chunk ends in a hash that depends on where its npm cache is.
  chunkFileNames: ({ name }) => `assets/${name.replace(/-\w{8}$/, "")}-[hash].js`,
  hashCharacters: "hex",
};

/**
 * Bundles a module into hashed chunks: itself, then whatever it imports lazily.
 *
 * Deno resolves and compiles, but makes a chunk for every set of screens that shares some code,
 * and many small files compress badly. Rollup joins all that the entry needs into one again.
 */
export async function bundleModule(entry: string): Promise<OutputChunk[]> {
  const modules = await compile(entry, { codeSplitting: true });
  const joined = await rollup({
    input: basename(entry).replace(/\.ts$/, ".js"),
    preserveEntrySignatures: false,
    plugins: [loadFrom(modules), { name: "minify", renderChunk: (code) => shrink(code) }],
    // Deno has already reported what is wrong with the source.
    logLevel: "silent",
  });
  const { output } = await joined.generate(HASHED_NAMES);
  return output.filter((file) => file.type === "chunk");
}

/** Bundles a module into one classic script, with `constants` put in place of those globals. */
export async function bundleScript(entry: string, constants: object): Promise<string> {
  const [code] = (await compile(entry, { format: "iife" })).values();
  return (await minify(code, { ecma: 2020, compress: { global_defs: constants } })).code!;
}

export async function bundleStyle(entry: string): Promise<string> {
  const [css] = (await compile(entry, { minify: true })).values();
  return css;
}

/** Runs Deno's bundler in memory, and gives the text of each file by its name. */
export async function compile(
  entry: string,
  options: Partial<Deno.bundle.Options>,
): Promise<Map<string, string>> {
  const { errors, outputFiles = [] } = await Deno.bundle({
    entrypoints: [join(PROJECT, entry)],
    outputDir: "unwritten",
    write: false,
    platform: "browser",
    ...options,
  });
  if (errors.length > 0) throw new Error(errors.map(describe).join("\n"));
  return new Map(outputFiles.map((file) => [basename(file.path), file.text()]));
}

/** The location's line counts the code with its types removed, so it would mislead. */
function describe({ location, text }: Deno.bundle.Message): string {
  return location ? `${location.file}: ${text}` : text;
}

function loadFrom(modules: Map<string, string>): Plugin {
  return {
    name: "compiled-modules",
    resolveId: (specifier) => basename(specifier),
    load: (name) => dedentTemplates(modules.get(name)!),
  };
}

async function shrink(code: string): Promise<string> {
  // Inlining a function that is used once would make it a closure, allocated on every call.
  return (await minify(code, {
    module: true,
    ecma: 2020,
    compress: { passes: 2, reduce_funcs: false },
  })).code!;
}
