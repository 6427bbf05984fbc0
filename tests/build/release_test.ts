import { join } from "node:path";
import { pathToFileURL } from "node:url";
import config from "../../deno.json" with { type: "json" };
import { assertEquals, assertMatch, assertStringIncludes } from "../assert.ts";
import { deno, mustRun, SERVE, startServer, tempFolder } from "../support/programs.ts";
import { copyProject } from "../support/project.ts";
import { decode, encode, readFolder, writeFolder } from "../../web/build/files.ts";
import { builtSite } from "../support/built.ts";
import { answerTo } from "../support/rooms.ts";

const NAME = `snake-${config.version}`;

/** Goes on from the example in the npm package's README, through its other entry points. */
const FURTHER = `
  import { createLevel, LEVELS, solutionOf } from "@snake/engine/levels";
  import { fromLink, toLink } from "@snake/engine/share";
  const level = createLevel(LEVELS[0]);
  for (const turn of solutionOf(LEVELS[0])) turn !== "." && level.steer(0, turn), level.step();
  const copy = await fromLink(await toLink(game, "https://example.org/"));
  console.log(copy.status, copy.hash() === game.hash(), level.snapshot().stars);`;

// The developer's own settings might sign commits or change line endings.
const ONLY_TEST_CONFIG = { GIT_CONFIG_GLOBAL: "/dev/null", GIT_CONFIG_NOSYSTEM: "1" };

/** Commits the sources as they stand, so that work in progress is tested too, and clones them. */
async function cloneInto(path) {
  await using origin = await copyProject();
  const git = (...args) => mustRun("git", args, { cwd: origin.path, env: ONLY_TEST_CONFIG });
  await git("init");
  await git("add", ".");
  await git("-c", "user.name=test", "-c", "user.email=test@localhost", "commit", "-m", "Test");
  await git("clone", pathToFileURL(origin.path).href, path);
}

async function assertServes(url, files) {
  for (const [path, bytes] of files) {
    if (/\.(br|gz)$/.test(path)) continue;
    assertEquals(await (await fetch(url + path)).bytes(), bytes, path);
  }
}

Deno.test("from a git URL to a release", async (t) => {
  await using folder = await tempFolder();
  const clone = join(folder.path, "a clone");
  await cloneInto(clone);
  const { files } = await builtSite();

  await t.step("a fresh clone builds and serves the very same site", async () => {
    await using server = await startServer([...SERVE, "--port", "0"], { cwd: clone });
    await assertServes(server.url, files);
  });

  await t.step("the package is one folder, and making it leaves the clone clean", async () => {
    await mustRun(deno, ["task", "package"], { cwd: clone });
    assertEquals(await mustRun("git", ["status", "--porcelain"], { cwd: clone }), "");
    const unpacked = join(folder.path, "unpacked é");
    await Deno.mkdir(unpacked);
    await mustRun("tar", ["-xzf", `../a clone/${NAME}.tar.gz`], { cwd: unpacked });
    assertEquals([...Deno.readDirSync(unpacked)].map(({ name }) => name), [NAME]);
  });

  await t.step(
    "the engine installs from its npm package, with types, and plays in Node",
    async () => {
      const cwd = join(folder.path, "user");
      await writeFolder(cwd, new Map([["package.json", encode("{}")]]));
      const archive = join(clone, `snake-engine-${config.version}.tgz`);
      await mustRun("npm", ["install", "--offline", "--no-audit", archive], { cwd });
      const installed = await readFolder(join(cwd, "node_modules/@snake/engine"));
      for (
        const { types } of Object.values(JSON.parse(decode(installed.get("package.json"))).exports)
      ) {
        assertStringIncludes(decode(installed.get(types.slice(2))), "export ");
      }
      const [, example] = decode(installed.get("README.md")).match(/```js\n(.*?)```/s);
      await Deno.writeTextFile(join(cwd, "play.mjs"), example + FURTHER);
      const printed = await mustRun("node", ["play.mjs"], { cwd });
      assertMatch(printed, /^([aA]{6}\n){6}won true 3\n$/);
    },
  );

  await t.step("the package serves from any folder, with no cache and no downloads", async () => {
    await Deno.remove(clone, { recursive: true });
    const release = join(folder.path, "unpacked é", NAME);
    const readme = decode((await readFolder(release)).get("README.txt"));
    const permissions = readme.match(/--allow-\S+/g);
    const offline = ["--cached-only", "--no-remote", "--no-npm"];
    await using server = await startServer(
      ["run", ...offline, ...permissions, join(release, "server.js"), "--port", "0"],
      { cwd: folder.path, env: { DENO_DIR: join(folder.path, "empty cache") } },
    );
    await assertServes(server.url, files);
    const page = await fetch(server.url, { method: "HEAD" });
    assertStringIncludes(page.headers.get("content-security-policy"), "default-src 'none'");
    assertEquals((await answerTo(server.url, { creates: true })).type, "welcome");
  });
});
