// The first release, taken from git, as a baseline to run beside today's code.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { mustRun, tempFolder } from "../support/programs.ts";

const COMMIT = "bbbd116";

/** Its files at `path`, until the end of the block: `await using release = await getRelease()`. */
export async function getRelease() {
  const folder = await tempFolder();
  const archive = join(folder.path, "release.tar");
  try {
    await mustRun("git", ["archive", "--output", archive, COMMIT]);
    await mustRun("tar", ["-xf", archive], { cwd: folder.path });
  } catch (cause) {
    await folder[Symbol.asyncDispose]();
    throw new Error(`This needs git, tar, and a clone that has commit ${COMMIT}`, { cause });
  }
  return {
    ...folder,
    /** Loads one of its modules, such as "core/mod.ts". */
    import: (file: string) => import(pathToFileURL(join(folder.path, file)).href),
  };
}
