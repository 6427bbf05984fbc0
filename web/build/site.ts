import { createHash } from "node:crypto";
import { join } from "node:path";
import { brotliCompressSync, gzipSync } from "node:zlib";
import { bundleApp, bundleScript } from "./bundle.ts";
import { encode, type Files, PROJECT, readFolder, writeFolder } from "./files.ts";
import { FIRST_SCREENS, STORED_NEEDS } from "./first_screens.ts";
import { LAZY_PARTS } from "./lazy_parts.ts";
import { linkPage } from "./page.ts";
import { listPrecache } from "./precache.ts";
import { placePreview, siteUrl } from "./preview.ts";
import { nameRoomServer } from "./room_server.ts";
import { type Download, FIRST_SCREEN_LIMIT, measure, OFFLINE_LIMIT } from "./size.ts";
import { bundleStyle } from "./styles.ts";

const ALREADY_COMPRESSED = /\.(png|jpg|webp|woff2|br|gz)$/;

/** Writes the whole site to an empty folder. The page is listed after all that it refers to. */
export async function assembleSite(
  folder: string,
  rooms: string,
): Promise<{ paths: string[]; downloads: Download[] }> {
  const statics = await readFolder(join(PROJECT, "web/static"));
  const files = new Map(statics);
  const app = await bundleApp(FIRST_SCREENS, LAZY_PARTS, statics);
  for (const { fileName, code } of app.chunks) files.set(fileName, encode(code));

  const preloads = {
    PRELOADS: FIRST_SCREENS.map((
      { addresses, modules },
    ) => [addresses.source, app.filesFor(modules)]),
    STORED_PRELOADS: STORED_NEEDS.map(({ key, modules }) => [key, app.filesFor(modules)]),
  };
  const boot = addAsset(files, "boot.js", await bundleScript("web/boot.ts", preloads));
  const css = await bundleStyle("web/ui/styles/main.css", statics, "../");
  const style = addAsset(files, "main.css", css);

  const [main, ...imported] = app.page;
  const page = linkPage(await Deno.readTextFile(join(PROJECT, "web/index.html")), {
    "boot.ts": boot,
    "main.ts": main,
    "play/bots/worker.ts": app.worker,
    "ui/styles/main.css": style,
  }, imported);
  files.set("index.html", encode(placePreview(nameRoomServer(page, rooms), siteUrl())));

  await writeFolder(folder, files);
  const precache = await listPrecache(folder, files, app.onlineOnly);
  files.set("sw.js", encode(await bundleScript("sw/worker.ts", { PRECACHE: precache.entries })));

  const served = withCompressedCopies(files);
  await writeFolder(folder, served);
  const downloads = [
    ...FIRST_SCREENS.map(({ name, modules }) => ({
      name: `Up to ${name}`,
      paths: ["index.html", boot, style, ...app.page, ...app.filesFor(modules)],
      limit: FIRST_SCREEN_LIMIT,
    })),
    { name: "Offline", paths: ["sw.js", ...precache.paths], limit: OFFLINE_LIMIT },
  ];
  return { paths: [...served.keys()], downloads: downloads.map((each) => measure(files, each)) };
}

/** Adds a file under a name that holds its hash, and gives the path. */
function addAsset(files: Files, name: string, text: string): string {
  const hash = createHash("sha256").update(text).digest("hex").slice(0, 8);
  const path = `assets/${name.replace(".", `-${hash}.`)}`;
  files.set(path, encode(text));
  return path;
}

function withCompressedCopies(files: Files): Files {
  const all: Files = new Map();
  for (const [path, bytes] of files) {
    const original = path.replace(/\.(br|gz)$/, "");
    if (original !== path && files.has(original)) {
      throw new Error(`Remove web/static/${path}: the build compresses ${original} itself`);
    }
    all.set(path, bytes);
    if (ALREADY_COMPRESSED.test(path)) continue;
    all.set(`${path}.br`, new Uint8Array(brotliCompressSync(bytes)));
    all.set(`${path}.gz`, new Uint8Array(gzipSync(bytes, { level: 9 })));
  }
  return all;
}
