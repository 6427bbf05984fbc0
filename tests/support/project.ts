import { cp } from "node:fs/promises";
import { join } from "node:path";
import { encode, PROJECT, readFolder, writeFolder } from "../../web/build/files.ts";
import { deno, mustRun, tempFolder } from "./programs.ts";

const SOURCES = [
  ".dvmrc",
  ".gitignore",
  "deno.json",
  "deno.lock",
  "server.ts",
  "core",
  "docs",
  "sw",
  "web",
];

/** A copy of the project that a test may edit and build. It is removed at the end of the block. */
export async function copyProject() {
  const folder = await tempFolder();
  const cwd = folder.path;
  for (const name of SOURCES) await cp(join(PROJECT, name), join(cwd, name), { recursive: true });
  return {
    ...folder,
    write: (path: string, text: string) => writeFolder(cwd, new Map([[path, encode(text)]])),
    append: (path: string, text: string) =>
      Deno.writeTextFile(join(cwd, path), text, { append: true }),
    build: () => mustRun(deno, ["task", "build"], { cwd }),
    dist: () => readFolder(join(cwd, "dist")),
  };
}

/** The project with a one-line app, for tests of the build itself, which is then quick. */
export async function tinyProject() {
  const project = await copyProject();
  await project.write("web/main.ts", `console.log("first");`);
  await project.write("web/play/bots/worker.ts", `postMessage("ready");`);
  await project.write(
    "web/build/first_screens.ts",
    `export const FIRST_SCREENS = [{ name: "Any", addresses: /^/, modules: [] }];
    export const STORED_NEEDS = [];`,
  );
  await project.write("web/build/lazy_parts.ts", `export const LAZY_PARTS = [];`);
  return project;
}
