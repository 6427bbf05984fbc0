// Which code goes into which file, and how one file loads another.
import { basename } from "node:path";
import type { GetModuleInfo, ManualChunksOption, Plugin, RenderedChunk } from "rollup";

/** All that can be reached from `starts`, themselves first. */
export function reach(starts: string[], next: (id: string) => readonly string[]): string[] {
  const found = new Set(starts);
  for (const id of found) for (const other of next(id)) found.add(other);
  return [...found];
}

/**
 * Says which file each module goes into. Rollup alone would make a file for every set of lazy
 * modules that shares some code.
 *
 * A first screen, given by its entries, loads nothing that it does not need. Of the rest, a module
 * goes with the first part that needs it. Whatever the worker may load is kept apart, since the
 * others need a page.
 */
export function joinModules(
  screens: string[][],
  parts: { name: string; entries: string[] }[],
  worker: string,
): ManualChunksOption {
  let names: Map<string, string>;
  function nameAll(infoOf: GetModuleInfo): Map<string, string> {
    const imports = (id: string) => infoOf(id)?.importedIds ?? [];
    const lazyImports = (id: string) => infoOf(id)?.dynamicallyImportedIds ?? [];
    const inWorker = reach([worker], (id) => [...imports(id), ...lazyImports(id)]);
    const needs = screens.map((entries) => reach(entries, imports));
    const names = new Map<string, string>();
    for (const id of needs.flat()) {
      const users = needs.flatMap((modules, index) => modules.includes(id) ? [index] : []);
      const suffix = users.length === screens.length ? "" : `_${users.join("_")}`;
      names.set(id, (inWorker.includes(id) ? "engine" : "main") + suffix);
    }
    for (const { name, entries } of parts) {
      for (const id of reach(entries, imports).filter((id) => !names.has(id))) {
        names.set(id, inWorker.includes(id) ? `${name}_rules` : name);
      }
    }
    return names;
  }
  return (id, { getModuleInfo }) => (names ??= nameAll(getModuleInfo)).get(id);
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
