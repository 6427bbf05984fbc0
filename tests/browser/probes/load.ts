import { deno, mustRun } from "../../support/programs.ts";

/** Gives a page `probe`, the functions of painting.ts. */
export async function loadPaintingProbe(page) {
  const options = ["--quiet", "--platform=browser", "--format=iife"];
  await page.evaluate(
    await mustRun(deno, ["bundle", ...options, "tests/browser/probes/painting.ts"]),
  );
}
