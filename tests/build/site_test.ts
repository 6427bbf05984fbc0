import { gzipSync } from "node:zlib";
import UPNG from "upng-js";
import { assert, assertEquals } from "../assert.ts";
import { builtSite } from "../support/built.ts";
import { decode } from "../../web/build/files.ts";
import { describeSizes } from "../../web/build/size.ts";

const { files, downloads } = await builtSite();
const manifest = JSON.parse(decode(files.get("manifest.webmanifest")));
const links = decode(files.get("index.html")).matchAll(/(?:href|src)="([^"]*)"/g)
  .map((match) => match[1]).toArray();
const ONLINE_ONLY = /^(screenshots\/|icons\/|assets\/room-)|\.(txt|br|gz)$/;
const stored = [...files.keys()].filter((path) => !ONLINE_ONLY.test(path));

function pixelsOf(path) {
  return new Uint32Array(UPNG.toRGBA8(UPNG.decode(files.get(path)))[0]);
}

Deno.test("each first screen, and all that is stored, is within its size limit", () => {
  for (const { bytes, limit } of downloads) assert(bytes <= limit, describeSizes(downloads));
});

Deno.test("the sizes equal a recount of the site", () => {
  const code = links.filter((link) => /\.(js|css)$/.test(link)).map((link) => link.slice(2));
  for (const { name, paths, bytes } of downloads) {
    const sizes = paths.map((path) => gzipSync(files.get(path), { level: 9 }).length);
    assertEquals(bytes, sizes.reduce((sum, size) => sum + size), name);
    for (const path of ["index.html", ...code]) assert(paths.includes(path), `${name}: ${path}`);
  }
  assertEquals(downloads.at(-1).paths.toSorted(), stored.toSorted());
});

Deno.test("the worker lists every file that the app can use with no network", () => {
  const listed = decode(files.get("sw.js")).matchAll(/url:"\.\/([^"]+)"/g).map(([, path]) => path);
  assertEquals(["sw.js", ...listed].sort(), stored.toSorted());
});

Deno.test("every URL in the page and the manifest is relative, and leads to a file", () => {
  const inManifest = JSON.stringify(manifest).matchAll(/"(?:src|url|start_url|scope)":"([^"]*)"/g);
  const base = "https://host.test/games/snake/";
  for (const link of [...links, ...inManifest.map((match) => match[1])]) {
    const path = new URL(link, base).href.replace(base, "").replace(/\?.*/, "");
    assert(files.has(path || "index.html"), link);
  }
});

Deno.test("the manifest has a shortcut to each game, and both shapes of screenshot", () => {
  assertEquals(
    manifest.shortcuts.map(({ url }) => url.match(/^\.\/\?mode=(\w+)/)?.[1]),
    ["classic", "chase", "duel"],
  );
  const shapes = manifest.screenshots.map(({ form_factor }) => form_factor);
  assertEquals(new Set(shapes), new Set(["narrow", "wide"]));
});

Deno.test("every picture is a PNG of its stated size, and of a shape that Chrome takes", () => {
  const appleTouch = { src: "icons/apple-touch.png", sizes: "180x180" };
  for (const { src, sizes } of [appleTouch, ...manifest.icons, ...manifest.screenshots]) {
    const { width, height } = UPNG.decode(files.get(src));
    assertEquals(`${width}x${height}`, sizes, src);
    assert(Math.max(width / height, height / width) <= 2.3, src);
  }
});

Deno.test("the icons that a system crops are opaque", () => {
  for (const path of ["icons/apple-touch.png", "icons/maskable.png"]) {
    assert(pixelsOf(path).every((pixel) => pixel >>> 24 === 255), path);
  }
});

Deno.test("the maskable icon's art is inside the safe circle", () => {
  const pixels = pixelsOf("icons/maskable.png");
  const outside = pixels.filter((_, at) => Math.hypot(at % 512 - 256, at / 512 - 256) > 0.4 * 512);
  assertEquals(new Set(outside).size, 1);
  assert(new Set(pixels).size > 1);
});
