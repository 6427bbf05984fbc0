import { createHash } from "node:crypto";
// The package's index would also load a native addon, and with it need --allow-ffi.
import { getManifest } from "workbox-build/build/get-manifest.js";
import type { Files } from "./files.ts";

/** The app never asks for these. They are for install sheets, crawlers and readers of licences. */
const NOT_FOR_THE_APP = ["screenshots/**", "icons/**", "robots.txt", "fonts/OFL.txt"];

interface Entry {
  url: string;
  revision: string | null;
  integrity?: string;
}

/** What the worker must store, out of the site `files` that have been written to `folder`. */
export async function listPrecache(
  folder: string,
  files: Files,
  onlineOnly: string[],
): Promise<{ paths: string[]; entries: Entry[] }> {
  const { manifestEntries = [], warnings } = await getManifest({
    globDirectory: folder,
    // The default pattern would leave out the font and the manifest.
    globPatterns: ["**/*"],
    globIgnores: [...NOT_FOR_THE_APP, ...onlineOnly],
  });
  if (warnings.length > 0) throw new Error(warnings.join("\n"));
  manifestEntries.sort((a, b) => a.url < b.url ? -1 : 1);
  return {
    paths: manifestEntries.map(({ url }) => url),
    entries: manifestEntries.map(({ url, revision }) => describe(url, revision, files)),
  };
}

function describe(path: string, revision: string | null, files: Files): Entry {
  // The browser escapes the rest, exactly as it will when the page asks for the file.
  const url = `./${path.replace(/[%#?]/g, encodeURIComponent)}`;
  if (!path.startsWith("assets/")) return { url, revision };
  // Some hosts answer for a missing script with a page and status 200. The hash catches that.
  const hash = createHash("sha256").update(files.get(path)!).digest("base64");
  return { url, revision: null, integrity: `sha256-${hash}` };
}
