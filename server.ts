// `deno task serve`: builds the site if its sources have changed, then serves it.
import { build, DIST } from "./web/build.ts";
import { runServer } from "./web/host/run.ts";

await runServer("deno task serve", async () => {
  await build();
  return DIST;
});
