// Becomes server.js in the release archive, beside the site that it serves.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { runServer } from "./run.ts";

await runServer("deno run --allow-read --allow-net --allow-sys=networkInterfaces server.js", () => {
  const site = join(import.meta.dirname!, "site");
  if (existsSync(join(site, "index.html"))) return site;
  throw new Error(`There is no site at ${site}. Keep server.js in the folder that it came in.`);
});
