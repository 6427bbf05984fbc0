import { join } from "node:path";
import { assert, assertEquals, assertMatch, assertRejects } from "../assert.ts";
import { tinyProject } from "../support/project.ts";
import { decode } from "../../web/build/files.ts";

const scripts = (files) => [...files.keys()].filter((path) => /^assets\/.*\.js$/.test(path));
const entry = (files) => decode(files.get("index.html")).match(/assets\/main-\w+\.js/)[0];

Deno.test("a build runs only when a source has changed or a built file has gone", async () => {
  await using project = await tinyProject();
  const outputs = await Promise.all([project.build(), project.build()]);
  assertEquals(outputs.map((text) => text.split("\n")[0]).sort(), [
    "Built dist/",
    "dist/ is up to date",
  ]);
  const first = await project.dist();

  await Deno.remove(join(project.path, "dist/sw.js"));
  await project.build();
  assertEquals(await project.dist(), first);

  await project.write("dist/CNAME", "snake.example");
  await project.write("web/main.ts", `console.log("second");`);
  await project.build();
  const second = await project.dist();
  assertMatch(decode(second.get(entry(second))), /second/);
  assert(!second.has(entry(first)), "the old script is removed");
  assert(second.has("CNAME"), "a file that the build did not write is left alone");
});

Deno.test("a failed build names the fault, and leaves the last site whole", async () => {
  await using project = await tinyProject();
  await project.build();
  const before = await project.dist();
  await project.write("web/main.ts", `import "./missing.ts";`);
  await assertRejects(project.build, Error, "missing.ts");
  assertEquals(await project.dist(), before);
});

Deno.test("what the entry shares with lazy modules stays in the entry's one file", async () => {
  await using project = await tinyProject();
  await project.write("web/shared.ts", `export const shared = [Math.random(), "in-both"];`);
  await project.write(
    "web/lazy.ts",
    `import { shared } from "./shared.ts"; console.log(shared, "only-later");`,
  );
  await project.write(
    "web/main.ts",
    `import { shared } from "./shared.ts"; console.log(shared); import("./lazy.ts");`,
  );
  await project.build();
  const files = await project.dist();
  const holding = (text) => scripts(files).filter((path) => decode(files.get(path)).includes(text));
  assertEquals(holding("in-both"), [entry(files)]);
  assertMatch(holding("only-later").join(), /^assets\/lazy-\w{8}\.js$/);
});
