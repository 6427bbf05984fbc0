import { bundleScript } from "../../../web/build/bundle.ts";

/** Gives a page `probe`, the functions of painting.ts. */
export async function loadPaintingProbe(page) {
  await page.evaluate(await bundleScript("tests/browser/probes/painting.ts", {}));
}
