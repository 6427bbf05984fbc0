import { join } from "node:path";
import { pathToFileURL } from "node:url";
import config from "../../deno.json" with { type: "json" };
import { assertEquals, assertStringIncludes } from "../assert.ts";
import { deno, mustRun, SERVE, startServer, tempFolder } from "../support/programs.ts";
import { copyProject } from "../support/project.ts";
import { decode, readFolder } from "../../web/build/files.ts";
import { builtSite } from "../support/built.ts";
import { answerTo } from "../support/rooms.ts";

const NAME = `snake-${config.version}`;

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
