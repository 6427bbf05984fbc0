// deno task browsers [firefox | webkit]: the main paths, in the engines that the suite does not use.
import { join } from "node:path";
import { PROJECT, removeIfPresent } from "../../web/build/files.ts";
import { assertEquals } from "../assert.ts";
import { browserTest, builtFiles } from "../browser/harness/mod.ts";
import { PATHS } from "./paths.ts";
import { stagedSite } from "./staged_site.ts";
import { Visitor } from "./visitor.ts";

const ENGINES = {
  firefox: async () => (await import("./firefox.ts")).openFirefox(),
  webkit: async () => (await import("./webkit.ts")).openWebKit(),
};

const names = Deno.args.length > 0 ? Deno.args : Object.keys(ENGINES);
const unknown = names.find((name) => !Object.hasOwn(ENGINES, name));
if (unknown) throw new Error(`"${unknown}" is not one of: ${Object.keys(ENGINES).join(", ")}`);

for (const name of names) {
  browserTest(name, async (fixture) => {
    const album = join(PROJECT, ".screenshots", name);
    await removeIfPresent(album);
    await Deno.mkdir(album, { recursive: true });

    // Chromium, which joins the room, has the stage already.
    const { site } = fixture;
    const [plain, staged] = [site.handler, stagedSite(await builtFiles())];
    const home = site.url.replace("localhost", "127.0.0.1");
    site.handler = (request) => (request.url.startsWith(home) ? staged : plain)(request);

    await using driver = await ENGINES[name]();
    console.log(`${driver.version}, with screenshots in ${album}`);
    const play = new Visitor(driver, home, album);
    await play.resize(390, 844);
    const failed = [];
    for (const [path, follow] of Object.entries(PATHS)) {
      try {
        await follow(play, fixture);
        await play.assertNoProblems();
        console.log(`ok      ${path}`);
      } catch (error) {
        failed.push(path);
        console.log(`FAILED  ${path}\n${error.stack}`);
        await play.look("failed").catch(({ message }) => console.log(message));
      }
    }
    assertEquals(failed, []);
  });
}
