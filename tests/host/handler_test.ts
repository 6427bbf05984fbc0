import { join } from "node:path";
import { brotliDecompressSync, gunzipSync } from "node:zlib";
import { assert, assertEquals, assertNotEquals, assertStringIncludes } from "../assert.ts";
import { tempFolder } from "../support/programs.ts";
import { builtSite } from "../support/built.ts";
import { decode, encode, writeFolder } from "../../web/build/files.ts";
import { createHandler, readFrom } from "../../web/host/handler.ts";

const { files } = await builtSite();
const handler = createHandler((path) => Promise.resolve(files.get(path)));
const asset = (extension) =>
  [...files.keys()].find((path) => path.startsWith("assets/") && path.endsWith(extension));

function ask(path, headers = {}, method = "GET") {
  return handler(new Request(`http://localhost/${path}`, { method, headers }));
}

Deno.test("the page is served at the root, whatever the query", async () => {
  for (const path of ["", "index.html", "?mode=duel&x=../y"]) {
    assertEquals(await (await ask(path)).text(), decode(files.get("index.html")));
  }
});

Deno.test("every built file is served", async () => {
  for (const [path, bytes] of files) {
    if (!/\.(br|gz)$/.test(path)) assertEquals(await (await ask(path)).bytes(), bytes, path);
  }
});

Deno.test("a file is served whatever its name or kind", async () => {
  const types = {
    "fonts/round.woff2": "font/woff2",
    "levels.json": "application/json",
    "a b é#1%.txt": "text/plain; charset=utf-8",
    "LICENSE": "application/octet-stream",
    "levels.tar.gz": "application/gzip",
  };
  const serve = createHandler((path) => Promise.resolve(path in types ? encode(path) : undefined));
  for (const [path, type] of Object.entries(types)) {
    const address = path.split("/").map(encodeURIComponent).join("/");
    const response = await serve(new Request(`http://localhost/${address}`));
    assertEquals([await response.text(), response.headers.get("content-type")], [path, type]);
  }
});

Deno.test("each kind of file has its type, and only hashed files are cached", async () => {
  const forEver = "public, max-age=31536000, immutable";
  for (
    const [path, type, caching] of [
      ["", "text/html; charset=utf-8", "no-cache"],
      ["sw.js", "text/javascript; charset=utf-8", "no-cache"],
      ["manifest.webmanifest", "application/manifest+json", "no-cache"],
      ["icon.svg", "image/svg+xml", "no-cache"],
      ["icons/192.png", "image/png", "no-cache"],
      ["robots.txt", "text/plain; charset=utf-8", "no-cache"],
      [asset(".js"), "text/javascript; charset=utf-8", forEver],
      [asset(".css"), "text/css; charset=utf-8", forEver],
    ]
  ) {
    const { headers } = await ask(path);
    assertEquals([headers.get("content-type"), headers.get("cache-control")], [type, caching]);
  }
});

Deno.test("the client gets the best encoding that it accepts", async () => {
  const unpack = { br: brotliDecompressSync, gzip: gunzipSync, null: (bytes) => bytes };
  for (
    const [accepted, expected] of [
      ["gzip, deflate, br, zstd", "br"],
      ["GZIP", "gzip"],
      ["br;q=0, gzip", "gzip"],
      ["br; q=0.2, gzip;q=0.8", "gzip"],
      ["*", "br"],
      ["*;q=0", null],
      ["zstd", null],
      ["", null],
    ]
  ) {
    const response = await ask("sw.js", { "accept-encoding": accepted });
    assertEquals(response.headers.get("content-encoding"), expected, accepted);
    assertEquals(response.headers.get("vary"), "Accept-Encoding");
    assertEquals(decode(unpack[expected](await response.bytes())), decode(files.get("sw.js")));
  }
  const image = await ask("icons/192.png", { "accept-encoding": "br" });
  assertEquals([image.status, image.headers.get("content-encoding")], [200, null]);
});

Deno.test("a matching ETag gets 304, and each encoding has its own", async () => {
  const etag = (await ask("")).headers.get("etag");
  for (const known of [etag, `W/${etag}`, `"other", ${etag}`, "*"]) {
    const response = await ask("", { "if-none-match": known });
    assertEquals([response.status, response.body, response.headers.get("etag")], [304, null, etag]);
  }
  assertEquals((await ask("", { "if-none-match": `"other"` })).status, 200);
  assertNotEquals((await ask("", { "accept-encoding": "br" })).headers.get("etag"), etag);
});

Deno.test("HEAD gives GET's headers and no body", async () => {
  for (const path of ["", "missing"]) {
    const [head, get] = [await ask(path, {}, "HEAD"), await ask(path)];
    assertEquals([head.status, [...head.headers], head.body], [get.status, [...get.headers], null]);
  }
});

Deno.test("other methods get 405", async () => {
  for (const method of ["POST", "PUT", "DELETE", "OPTIONS"]) {
    const { status, headers } = await ask("", {}, method);
    assertEquals([status, headers.get("allow")], [405, "GET, HEAD"]);
  }
});

Deno.test("the Content-Security-Policy allows nothing but the site's own files", async () => {
  const policy = (await ask("")).headers.get("content-security-policy");
  assertStringIncludes(policy, "default-src 'none'");
  for (const directive of policy.split("; ")) assert(/^\S+ '(self|none)'$/.test(directive));
});

Deno.test("from a folder, only the site is served, and always as it is now", async () => {
  await using folder = await tempFolder();
  const paths = ["outside.txt", "site/.staging/a.js", "site/assets/a.js", "site/assets/a.js.gz"];
  await writeFolder(folder.path, new Map(paths.map((path) => [path, encode("old")])));
  const fromDisk = createHandler(readFrom(join(folder.path, "site")));
  const get = (path) => fromDisk(new Request(`http://localhost/${path}`));

  for (
    const path of [
      "../outside.txt",
      "..%2foutside.txt",
      "%2e%2e/outside.txt",
      "..%5coutside.txt",
      "/assets/a.js",
      ".staging/a.js",
      "%2estaging/a.js",
      "assets%2f..%2f..%2foutside.txt",
      "assets%5c..%5c..%5coutside.txt",
      "assets",
      "assets/",
      "assets/a.js/b.js",
      "assets/a.js.gz",
      "assets/a.js%00.js",
      "%",
      `${"a".repeat(5000)}.js`,
    ]
  ) assertEquals((await get(path)).status, 404, path);

  assertEquals(await (await get("assets/a.js")).text(), "old");
  await Deno.writeTextFile(join(folder.path, "site/assets/a.js"), "new");
  assertEquals(await (await get("assets/a.js")).text(), "new");
});
