import { bundleScript } from "../../../web/build/bundle.ts";
import type { Fixture } from "./mod.ts";
import { Stage } from "./stage.ts";

const scripts = new Map<string, Promise<string>>();

/** Opens a page of `markup` with a probe in place of the app, to test what knows no screen. */
export async function openBare(fixture: Fixture, probe: string, markup = "", options = {}) {
  if (!scripts.has(probe)) scripts.set(probe, bundleScript(`tests/browser/probes/${probe}.ts`, {}));
  const page = `<!DOCTYPE html><meta charset="utf-8"><link rel="icon" href="data:,">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <body>${markup}<script>${await scripts.get(probe)}</script><snake-app phase></snake-app>`;
  fixture.site.handler = () => new Response(page, { headers: { "content-type": "text/html" } });
  return Stage.open(fixture, "", options);
}
