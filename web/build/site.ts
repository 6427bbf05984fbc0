import { createHash } from "node:crypto";
import { join } from "node:path";
import { brotliCompressSync, gzipSync } from "node:zlib";
import { bundleModule, bundleScript, bundleStyle } from "./bundle.ts";
import { encode, type Files, PROJECT, readFolder, writeFolder } from "./files.ts";
import { linkPage } from "./page.ts";
import { listPrecache } from "./precache.ts";
import { measure, type Sizes } from "./size.ts";

/** Writes the whole site to an empty folder. Each file is listed after those that it refers to. */
export async function assembleSite(folder: string): Promise<{ paths: string[]; sizes: Sizes }> {
  const files = await readFolder(join(PROJECT, "web/static"));
  const app = await bundleModule("web/main.ts");
  const bots = await bundleModule("web/bots/worker.ts");
  for (const { fileName, code } of [...app, ...bots]) files.set(fileName, encode(code));

  const css = await bundleStyle("web/styles/main.css");
  const style = `assets/main-${createHash("sha256").update(css).digest("hex").slice(0, 8)}.css`;
  files.set(style, encode(css));

  const page = linkPage(await Deno.readTextFile(join(PROJECT, "web/index.html")), {
    "main.ts": app[0].fileName,
    "bots/worker.ts": bots[0].fileName,
    "styles/main.css": style,
  });
  files.set("index.html", encode(page));

  await writeFolder(folder, files);
  const precache = await listPrecache(folder, files);
  files.set("sw.js", encode(await bundleScript("sw/worker.ts", { PRECACHE: precache })));

  const served = withCompressedCopies(files);
  await writeFolder(folder, served);
  const sizes = measure(files, {
    firstPlay: ["./", style, app[0].fileName, ...app[0].imports],
    offline: ["sw.js", ...precache.files.map(({ url }) => url)],
  });
  return { paths: [...served.keys()], sizes };
}

function withCompressedCopies(files: Files): Files {
  const all: Files = new Map();
  for (const [path, bytes] of files) {
    all.set(path, bytes);
    if (/\.(png|jpg|webp)$/.test(path)) continue;
    all.set(`${path}.br`, new Uint8Array(brotliCompressSync(bytes)));
    all.set(`${path}.gz`, new Uint8Array(gzipSync(bytes, { level: 9 })));
  }
  return all;
}
