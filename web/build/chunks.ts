// Which code goes into which file, and how one file loads another.
import { basename } from "node:path";
import type { ManualChunksOption, Plugin, RenderedChunk } from "rollup";

/** The characters of a module, as compiled, below which it is not worth a file of its own. */
const SCRAP_LENGTH = 4500;

/** All that can be reached from `starts`, themselves first. */
export function reach(starts: string[], next: (id: string) => readonly string[]): string[] {
  const found = new Set(starts);
  for (const id of found) for (const other of next(id)) found.add(other);
  return [...found];
}

/**
 * Joins the modules of the first screens, each given by its entries, into as few files as can be
 * without loading what a screen does not need. Rollup alone would make a file for every set of
 * lazy parts that shares some code, and many small files compress badly.
 *
 * The small modules that lazy parts share become one file too.
 * Whatever the worker may load is kept apart, since the rest needs a page.
 */
export function joinFirstScreens(screens: string[][], worker: string): ManualChunksOption {
  let needs: Set<string>[];
  let inWorker: Set<string>;
  return (id, { getModuleInfo }) => {
    const imports = (id: string) => getModuleInfo(id)?.importedIds ?? [];
    const lazyImports = (id: string) => getModuleInfo(id)?.dynamicallyImportedIds ?? [];
    needs ??= screens.map((entries) => new Set(reach(entries, imports)));
    inWorker ??= new Set(reach([worker], (id) => [...imports(id), ...lazyImports(id)]));

    const users = needs.flatMap((modules, index) => modules.has(id) ? [index] : []);
    if (users.length === 0) {
      const isScrap = (id: string) => {
        const wanted = needs.map((modules) => modules.has(id));
        if (wanted.includes(true)) return !wanted.includes(false);
        return !inWorker.has(id) && getModuleInfo(id)!.code!.length < SCRAP_LENGTH;
      };
      const isShared = getModuleInfo(id)!.importers.length > 1;
      return isShared && reach([id], imports).every(isScrap) ? "scraps" : undefined;
    }
    const suffix = users.length === screens.length ? "" : `_${users.join("_")}`;
    return (inWorker.has(id) ? "engine" : "main") + suffix;
  };
}

/** Sends every `import()` through `helper`, with the names of all the files that it will need. */
export function retryImports(helper: string): Plugin {
  return {
    name: "retry-imports",
    transform: (code, id) =>
      id !== helper && /\bimport\("\./.test(code) ? `import "${helper}";\n${code}` : code,
    renderChunk(code, chunk: RenderedChunk, _, { chunks }) {
      const filesOf = (file: string) => reach([file], (file) => chunks[file].imports);
      const loaded = filesOf(chunk.fileName);
      return code.replace(/\bimport\(["']\.\/([^"']+)["']\)/g, (_, name) => {
        const [target, ...needed] = filesOf(`assets/${name}`);
        const files = [target, ...needed.filter((file) => !loaded.includes(file))];
        return `globalThis.importChunk(${files.map((file) => JSON.stringify(basename(file)))})`;
      });
    },
  };
}
