// docs/architecture.md describes these layers.
import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { assert, assertEquals } from "./assert.ts";

const ROOT = new URL("../", import.meta.url);

/** A folder imports only from itself and from the lines above its own. */
const LAYERS = [
  ["core/base"],
  ["core/state"],
  ["core/engine"],
  ["core/pieces"],
  ["core/rules", "core/twists"],
  ["core/blueprint"],
  ["core/game"],
  ["core/levels"],
  ["core/bots"],
  ["core/share"],
  ["core/mod.ts"],
  ["web/text", "web/platform"],
  ["web/protocol"],
  ["web/data"],
  ["web/input", "web/paint", "web/sound"],
  ["web/net"],
  ["web/play"],
  ["web/ui"],
  ["web/screens"],
  ["web/app"],
  ["web/main.ts", "web/boot.ts"],
];
/** These run outside the page, and import nothing of it but what both ends of a room share. */
const OUTSIDE = /^(web\/(arena|host|build)\b|sw\/|server\.ts)/;

const folderOf = (file) => file.split("/").slice(0, 2).join("/");
const depthOf = (file) => LAYERS.findIndex((line) => line.includes(folderOf(file)));

/** Static and dynamic imports, of types too. The examples in comments do not count. */
function importsIn(file, text) {
  const code = text.replace(/\/\*[^]*?\*\//g, "");
  return [...code.matchAll(/(?:\bfrom |\bimport ?\(?\s*)"([^"]+)"/g)].map(([, specifier]) =>
    specifier.startsWith(".") ? posix.join(posix.dirname(file), specifier) : `package:${specifier}`
  );
}

function breaches(file, text) {
  return importsIn(file, text).filter((target) => {
    if (target.startsWith("package:")) return file.startsWith("core/");
    if (OUTSIDE.test(file)) return /^web\/(?!protocol\/)/.test(target) && !OUTSIDE.test(target);
    if (folderOf(target) === folderOf(file)) return false;
    return depthOf(target) < 0 || depthOf(target) >= depthOf(file);
  }).map((target) => `${file} imports ${target}`);
}

const sources = new Map(
  ["core", "web", "sw"].flatMap((top) =>
    readdirSync(new URL(top, ROOT), { recursive: true })
      .map((name) => `${top}/${name.replaceAll("\\", "/")}`)
  ).concat("server.ts").filter((file) => file.endsWith(".ts"))
    .map((file) => [file, readFileSync(new URL(file, ROOT), "utf8")]),
);

Deno.test("every source file is in a layer, and imports only from those above it", () => {
  assert(sources.size > 100);
  assertEquals([...sources.keys()].filter((file) => depthOf(file) < 0 && !OUTSIDE.test(file)), []);
  assertEquals([...sources].flatMap(([file, text]) => breaches(file, text)), []);
});

Deno.test("each kind of breach is seen", () => {
  const cases = [
    ["core/state/a.ts", `import type { Engine } from "../game/engine.ts";`],
    ["core/twists/a.ts", `export { duel } from "../rules/duel.ts";`],
    ["core/base/a.ts", `import * as v from "valibot";`],
    ["web/play/a.ts", `const part = await import("../screens/home/mod.ts");`],
    ["web/data/a.ts", `import "../host/run.ts";`],
    ["web/host/a.ts", `import { openRoom } from "../net/mod.ts";`],
    ["web/build/a.ts", `import { HOME } from "../text/home.ts";`],
  ];
  for (const [file, text] of cases) assertEquals(breaches(file, text).length, 1, text);
});

Deno.test("no two screens' folders import each other, however indirectly", () => {
  const screenOf = (file) => file.match(/^web\/screens\/(\w+)\//)?.[1];
  const edges = [...sources].flatMap(([file, text]) =>
    importsIn(file, text).map((target) => [screenOf(file), screenOf(target)])
  ).filter(([from, to]) => from && to && from !== to);
  for (const [start, first] of edges) {
    const reached = new Set([first]);
    for (const screen of reached) {
      for (const [from, to] of edges) if (from === screen) reached.add(to);
    }
    assert(!reached.has(start), `${start} and ${first}`);
  }
});

Deno.test("core has no clock and no chance of its own, and its engine names no game or piece", () => {
  const codeOf = (text) => text.replace(/\/\*[^]*?\*\/|\/\/.*/g, "");
  for (const [file, text] of sources) {
    if (!file.startsWith("core/")) continue;
    assert(!/Math\.random|Date\.now|new Date\(\)|performance\./.test(codeOf(text)), file);
    if (!/^core\/(base|state|engine)\//.test(file)) continue;
    assert(!/"(classic|chase|duel|monster|portal|apple|block)"/.test(codeOf(text)), file);
  }
});
