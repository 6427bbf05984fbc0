import { createHash } from "node:crypto";
import { join } from "node:path";
import { PROJECT, readFolder } from "./files.ts";
import { siteUrl } from "./preview.ts";

/** A hash of all that a build depends on. Modification times would miss a restored older file. */
export async function fingerprintSources(): Promise<string> {
  const hash = createHash("sha256").update(Deno.version.deno).update(siteUrl());
  for (const name of ["deno.json", "deno.lock"]) {
    hash.update(await Deno.readFile(join(PROJECT, name)));
  }
  for (const folder of ["core", "sw", "web"]) {
    for (const [path, bytes] of await readFolder(join(PROJECT, folder))) {
      hash.update(`${folder}/${path} ${bytes.length}\n`).update(bytes);
    }
  }
  return hash.digest("hex");
}
