import { join, relative, sep } from "node:path";
import { fileURLToPath } from "node:url";

/** Contents by path. Paths are relative, and use "/" on every system. */
export type Files = Map<string, Uint8Array<ArrayBuffer>>;

export const PROJECT = fileURLToPath(new URL("../../", import.meta.url));

export const encode = (text: string): Uint8Array<ArrayBuffer> => new TextEncoder().encode(text);
export const decode = (bytes?: Uint8Array): string => new TextDecoder().decode(bytes);

/** Every file under a folder except dot-files, in an order that does not depend on the disk. */
export async function readFolder(folder: string): Promise<Files> {
  const files: Files = new Map();
  for (const path of (await Array.fromAsync(walk(folder))).sort()) {
    files.set(relative(folder, path).replaceAll(sep, "/"), await Deno.readFile(path));
  }
  return files;
}

async function* walk(folder: string): AsyncGenerator<string> {
  for await (const { name, isDirectory } of Deno.readDir(folder)) {
    if (name.startsWith(".")) continue;
    if (isDirectory) yield* walk(join(folder, name));
    else yield join(folder, name);
  }
}

export async function writeFolder(folder: string, files: Files): Promise<void> {
  for (const [path, bytes] of files) {
    await Deno.mkdir(join(folder, path, ".."), { recursive: true });
    await Deno.writeFile(join(folder, path), bytes);
  }
}

export async function removeIfPresent(path: string): Promise<void> {
  try {
    await Deno.remove(path, { recursive: true });
  } catch (error) {
    if (!(error instanceof Deno.errors.NotFound)) throw error;
  }
}
