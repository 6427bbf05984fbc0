import { createHash } from "node:crypto";
// The package's index would also load a native addon, and with it need --allow-ffi.
import { getManifest } from "workbox-build/build/get-manifest.js";
import type { Files } from "./files.ts";

/** Files that only browsers' install sheets and crawlers ask for. */
const ONLINE_ONLY = ["screenshots/**", "robots.txt"];

/** What the worker must store, out of the site `files` that have been written to `folder`. */
export async function listPrecache(
  folder: string,
  files: Files,
): Promise<{ version: string; files: { url: string; integrity?: string }[] }> {
  const { manifestEntries = [], warnings } = await getManifest({
    globDirectory: folder,
    // The default pattern would leave out the icons and the manifest.
    globPatterns: ["**/*"],
    globIgnores: ONLINE_ONLY,
  });
  if (warnings.length > 0) throw new Error(warnings.join("\n"));
  manifestEntries.sort((a, b) => a.url < b.url ? -1 : 1);
  return {
    version: createHash("sha256").update(JSON.stringify(manifestEntries)).digest("hex").slice(0, 8),
    files: manifestEntries.map(({ url }) => describe(url, files)),
  };
}

function describe(url: string, files: Files): { url: string; integrity?: string } {
  // Many hosts redirect index.html, and a redirected response cannot answer a navigation.
  if (url === "index.html") return { url: "./" };
  if (!url.startsWith("assets/")) return { url };
  // Some hosts answer for a missing script with a page and status 200. The hash catches that.
  const hash = createHash("sha256").update(files.get(url)!).digest("base64");
  return { url, integrity: `sha256-${hash}` };
}
