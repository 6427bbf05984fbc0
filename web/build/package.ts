// `deno task package`: one archive that serves the game with only Deno and no network.
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { createTar } from "nanotar";
import config from "../../deno.json" with { type: "json" };
import { build } from "../build.ts";
import { compile } from "./compile.ts";
import { encode, type Files, PROJECT } from "./files.ts";

const NAME = `snake-${config.version}`;

const README = `Snake ${config.version}

Serve it with Deno, from any folder (--help lists the flags):

    deno run --allow-read --allow-net --allow-sys=networkInterfaces server.js

Or copy site/ to any static HTTPS host. docs/install.md shows how to get it onto a phone.
`;

async function releaseFiles(): Promise<Files> {
  const [server] = (await compile(["web/host/packaged.ts"], { platform: "deno", minify: true }))
    .values();
  const files: Files = new Map([
    ["README.txt", encode(README)],
    ["docs/install.md", await Deno.readFile(join(PROJECT, "docs/install.md"))],
    ["server.js", encode(server)],
  ]);
  for (const [path, bytes] of (await build()).files) files.set(`site/${path}`, bytes);
  return files;
}

try {
  const entries = [...await releaseFiles()].map(([path, data]) => ({
    name: `${NAME}/${path}`,
    data,
  }));
  // A fixed date keeps the archive the same for the same sources.
  const attrs = { mode: "644", mtime: Date.UTC(2000, 0) };
  await Deno.writeFile(join(PROJECT, `${NAME}.tar.gz`), gzipSync(createTar(entries, { attrs })));
  console.log(`Wrote ${NAME}.tar.gz`);
} catch (error) {
  console.error(`Packaging failed: ${(error as Error).message}`);
  Deno.exit(1);
}
