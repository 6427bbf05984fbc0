import { join } from "node:path";
import {
  assert,
  assertEquals,
  assertMatch,
  assertRejects,
  assertStringIncludes,
} from "../assert.ts";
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

Deno.test("code is shared out among few files, and none is copied", async (t) => {
  await using project = await tinyProject();
  const uses = (...names) =>
    names.map((name) => `import { ${name} } from "./${name}.ts"; console.log(${name});`).join("");
  for (const name of ["common", "engine", "rules", "card", "tile"]) {
    await project.write(`web/${name}.ts`, `export const ${name} = [Math.random(), "in-${name}"];`);
  }
  const sources = {
    "main.ts": uses("common", "engine", "rules") +
      `import("./home.ts"); import("./scores.ts"); import("./looks.ts"); import("./twist.ts");`,
    "home.ts": uses("common", "card", "tile") + `console.log("in-home");`,
    "scores.ts": uses("common", "card") + `console.log("in-scores");`,
    "looks.ts": uses("tile") +
      `import css from "./looks.css" with { type: "text" }; alert(css);`,
    "twist.ts": uses("rules") + `console.log("in-twist");`,
    "play/bots/worker.ts":
      `import { engine } from "../../engine.ts"; alert(engine); import("../../twist.ts");`,
    "looks.css": `/* It's a comment. */\n.look {\n  src: url("./static/fonts/round.woff2");\n}\n`,
    "ui/styles/main.css": `@font-face { src: url("../../static/fonts/round.woff2"); }`,
    "static/fonts/round.woff2": "a font",
    "build/first_screens.ts": `export const FIRST_SCREENS = [
      { name: "Classic", addresses: /mode=/, modules: [] },
      { name: "Home", addresses: /^$/, modules: ["web/home.ts"] },
    ];
    export const STORED_NEEDS = [];`,
  };
  for (const [path, text] of Object.entries(sources)) await project.write(`web/${path}`, text);
  const report = await project.build();
  const files = await project.dist();
  const text = (path) => decode(files.get(path));
  const holding = (words) => {
    const found = scripts(files).filter((path) => text(path).includes(words));
    assertEquals(found.length, 1, words);
    return found[0];
  };

  await t.step("the entry keeps what it shares with lazy parts, and they stay out", () => {
    assertEquals(holding("in-common"), entry(files));
    assertMatch(holding("in-scores"), /^assets\/scores-\w{6}\.js$/);
  });

  await t.step("all that the worker may load is in one preloaded file, apart from the page", () => {
    const engine = holding("in-engine");
    assertEquals(holding("in-rules"), engine);
    assertStringIncludes(text("index.html"), `rel="modulepreload" href="./${engine}"`);
    assert(!text(holding("in-twist")).includes("main-"));
  });

  await t.step("a lazy first screen is one file, preloaded and counted", () => {
    const home = holding("in-home");
    assertEquals([holding("in-card"), holding("in-tile")], [home, home]);
    assertMatch(holding(home), /^assets\/boot-/);
    assertMatch(report, /Classic: .* 5 files.*\n.*Home: .* 6 files/);
  });

  await t.step("styles are minified, and lead to static files", async () => {
    assertStringIncludes(text(holding(".look")), '".look{src:url(./fonts/round.woff2)}"');
    const style = text(text("index.html").match(/assets\/main-\w+\.css/)[0]);
    assertStringIncludes(style, "url(../fonts/round.woff2)");
    await project.write(
      "web/ui/styles/main.css",
      `@font-face { src: url("../../static/no.woff2"); }`,
    );
    await assertRejects(project.build, Error, "no.woff2, which does not exist");
  });
});
