import { posix } from "node:path";
import { type OutputChunk, type Plugin, type PreRenderedChunk, rollup } from "rollup";
import { minify } from "terser";
import { joinModules, reach, retryImports } from "./chunks.ts";
import { compile } from "./compile.ts";
import type { Files } from "./files.ts";
import type { FirstScreen } from "./first_screens.ts";
import type { LazyPart } from "./lazy_parts.ts";
import { lazyStyles } from "./styles.ts";

const PAGE = "web/main.ts";
const WORKER = "web/play/bots/worker.ts";
const IMPORT_HELPER = "web/platform/import_chunk.ts";
/** An entry outside web/, so that compiled paths always count from the project's folder. */
const ANCHOR = "core/base/check.ts";

export interface App {
  chunks: OutputChunk[];
  /** The page's script, then the files that it imports. */
  page: string[];
  worker: string;
  /** The files that some listed modules need, beyond those of `page`. */
  filesFor(modules: string[]): string[];
  /** The files of the parts that are not stored. */
  onlineOnly: string[];
}

/**
 * Bundles the page and the bots' worker together, so that they share the engine's file.
 *
 * Deno resolves and compiles. Rollup then joins Deno's many small chunks, which takes 2.6 KB off
 * the first download, and Terser takes off 1.3 KB more than Deno's own minifier.
 */
export async function bundleApp(
  screens: FirstScreen[],
  parts: LazyPart[],
  statics: Files,
): Promise<App> {
  const listed = [...screens, ...parts].flatMap(({ modules }) => modules);
  const entries = new Set([PAGE, WORKER, IMPORT_HELPER, ANCHOR, ...listed]);
  const modules = await compile([...entries], { codeSplitting: true });
  const bundle = await rollup({
    input: [PAGE, WORKER].map(idOf),
    preserveEntrySignatures: false,
    plugins: [
      loadFrom(modules),
      await lazyStyles(statics),
      retryImports(idOf(IMPORT_HELPER)),
      { name: "minify", renderChunk: (code) => shrink(code, { module: true }) },
    ],
    // Deno has already reported what is wrong with the source.
    logLevel: "silent",
  });
  const { output } = await bundle.generate({
    entryFileNames: nameChunk,
    chunkFileNames: nameChunk,
    hashCharacters: "base36",
    // Preloads and `importChunk` already ask for every file at once.
    hoistTransitiveImports: false,
    manualChunks: joinModules(
      screens.map(({ modules }) => [PAGE, ...modules].map(idOf)),
      parts.map(({ name, modules }) => ({ name, entries: modules.map(idOf) })),
      idOf(WORKER),
    ),
  });

  const chunks = output.filter((file) => file.type === "chunk");
  const importsOf = (file: string) => chunks.find(({ fileName }) => fileName === file)!.imports;
  const fileOf = (source: string) => {
    const chunk = chunks.find(({ facadeModuleId }) => facadeModuleId === idOf(source)) ??
      chunks.find(({ moduleIds }) => moduleIds.includes(idOf(source)));
    if (chunk) return chunk.fileName;
    throw new Error(`${source} is listed for the build, but no import() loads it`);
  };
  const page = reach([fileOf(PAGE)], importsOf);
  const filesFor = (modules: string[]) =>
    reach(modules.map(fileOf), importsOf).filter((file) => !page.includes(file));
  const onlineOnly = parts.flatMap((part) => part.onlineOnly ? part.modules.map(fileOf) : []);
  return { chunks, page, worker: fileOf(WORKER), filesFor, onlineOnly };
}

/** Bundles a module into one classic script, with `constants` put in place of those globals. */
export async function bundleScript(entry: string, constants: object): Promise<string> {
  // Asking Deno to minify also has libraries leave out their debugging code.
  const [code] = (await compile([entry], { format: "iife", minify: true })).values();
  return await shrink(code, { constants });
}

/** What Rollup calls the compiled form of one of the entries. */
function idOf(source: string): string {
  return `/${source.replace(/\.ts$/, ".js")}`;
}

function loadFrom(modules: Map<string, string>): Plugin {
  return {
    name: "compiled-modules",
    resolveId: (specifier, importer = "/") => posix.resolve(posix.dirname(importer), specifier),
    load: (id) => modules.get(id.slice(1)),
  };
}

/** Deno's name for a lazy chunk ends in a hash that depends on where its npm cache is. */
function nameChunk({ name }: PreRenderedChunk): string {
  return `assets/${name.replace(/-\w{8}$/, "")}-[hash:6].js`;
}

async function shrink(code: string, { module = false, constants = {} }): Promise<string> {
  // Inlining a function that is used once would make it a closure, allocated on every call.
  const compress = { reduce_funcs: false, keep_fargs: false, passes: 2, global_defs: constants };
  return (await minify(code, { module, ecma: 2020, compress })).code!;
}
