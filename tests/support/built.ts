import { build, isUpToDate } from "../../web/build.ts";
import { deno, mustRun } from "./programs.ts";

let built: ReturnType<typeof build> | undefined;

/**
 * The present build, held in memory so that a later one cannot change it under a test.
 * Deno's bundler works in only one test worker of a process, so another process does the building.
 * Test files that ask together wait for the build's lock, and share one result.
 */
export function builtSite(): ReturnType<typeof build> {
  return built ??= (async () => {
    if (!await isUpToDate()) await mustRun(deno, ["task", "build"]);
    return await build();
  })();
}
